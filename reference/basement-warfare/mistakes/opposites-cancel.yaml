title: Opposite keys cancel out
rule: player.opposites
hint: >-
  With both keys of a pair held, up beats down and left beats right.
edits:
  - file: Controls.java
    find: 'return -1;'
    replace: 'return world.isHeld(more) ? 0 : -1;'
