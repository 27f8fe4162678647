title: A player slides along walls
rule: player.blocked
hint: >-
  Test the whole diagonal step at once. If it is blocked, the player moves along neither axis.
edits:
  - file: Player.java
    find: 'tryStep(way.dx() * stride, way.dy() * stride);'
    replace: 'tryStep(way.dx() * stride, 0); tryStep(0, way.dy() * stride);'
