title: A held key moves the player only once
rule: player.move
hint: >-
  Use isHeld for the direction keys. wasPressed is true only on the tick on which the key goes down.
edits:
  - file: Controls.java
    find: 'world.isHeld(less)'
    replace: 'world.wasPressed(less)'
  - file: Controls.java
    find: 'world.isHeld(more)'
    replace: 'world.wasPressed(more)'
