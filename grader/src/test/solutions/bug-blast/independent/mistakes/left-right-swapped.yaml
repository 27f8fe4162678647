title: Left and right are swapped
rule: player.move
hint: >-
  The player goes the opposite way to the key. LEFT takes 1 from x, and RIGHT adds 1.
edits:
  - file: Hero.java
    find: 'case LEFT -> cell().toward(Direction.LEFT);'
    replace: 'case LEFT -> cell().toward(Direction.RIGHT);'
  - file: Hero.java
    find: 'case RIGHT -> cell().toward(Direction.RIGHT);'
    replace: 'case RIGHT -> cell().toward(Direction.LEFT);'
