title: A Complex Zumi flees a player whom it does not smell
rule: complex.flee
hint: >-
  The power frightens only the Complex Zumi that smell the player. The others wander as usual.
edits:
  - file: ComplexZumi.java
    find: 'player.hasMoreSprayers() && smells(player)'
    replace: 'player.hasMoreSprayers()'
