title: A key that is kept down shoots again and again
rule: stream.shoot
hint: >-
  Shooting asks wasPressed, which is true only on the tick on which the key goes down. isHeld is for walking.
edits:
  - file: Player.java
    find: 'getWorld().wasPressed(Button.L) || getWorld().wasPressed(Button.UP)'
    replace: 'getWorld().isHeld(Button.L) || getWorld().isHeld(Button.UP)'
