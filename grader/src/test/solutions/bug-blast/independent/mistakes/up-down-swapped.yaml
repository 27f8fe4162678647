title: Up and down are swapped
rule: player.move
hint: >-
  On this board y grows upward, unlike the rows of a file or the pixels of a window. UP adds 1 to y, and DOWN takes 1
  away.
edits:
  - file: Hero.java
    find: 'case UP -> cell().toward(Direction.UP);'
    replace: 'case UP -> cell().toward(Direction.DOWN);'
  - file: Hero.java
    find: 'case DOWN -> cell().toward(Direction.DOWN);'
    replace: 'case DOWN -> cell().toward(Direction.UP);'
