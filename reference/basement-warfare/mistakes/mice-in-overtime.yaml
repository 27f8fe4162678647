title: Mice stay in overtime
rule: overtime.start
hint: >-
  Every mouse leaves as overtime begins. Call removeFromScreen: taking it out of your list is not enough.
edits:
  - file: Mouse.java
    find: 'die();'
    replace: ''
