title: Left and right are swapped
rule: player.move
hint: >-
  The player goes the opposite way to the key. LEFT takes 1 from x, and RIGHT adds 1.
edits:
  - file: Player.java
    find: 'case LEFT -> step(Direction.LEFT);'
    replace: 'case LEFT -> step(Direction.RIGHT);'
  - file: Player.java
    find: 'case RIGHT -> step(Direction.RIGHT);'
    replace: 'case RIGHT -> step(Direction.LEFT);'
