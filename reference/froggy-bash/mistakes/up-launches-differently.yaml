title: The up arrow shoots from another place than L
rule: stream.shoot
hint: >-
  Both keys make the same stream. Have them share one piece of code.
edits:
  - file: Player.java
    find: 'shootFrom(getX())'
    replace: 'shootFrom(getWorld().wasPressed(Button.L) ? getX() : getX() - WIDTH / 2)'
