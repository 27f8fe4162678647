title: A click on the launch point fires
rule: shot.ignored
hint: A click exactly on the launch point gives no direction, so it fires nothing.
edits:
  - file: Cannon.java
    find: 'getClick().filter(Cannon::givesDirection)'
    replace: 'getClick()'
