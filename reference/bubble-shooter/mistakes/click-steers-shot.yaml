title: A second click steers the flying shot
rule: shot.ignored
hint: Fire only while the shot is still in the cannon.
edits:
  - file: Cannon.java
    find: 'clicked && !shot.isFlying()'
    replace: 'clicked'
