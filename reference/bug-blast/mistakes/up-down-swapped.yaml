title: Up and down are swapped
rule: player.move
hint: >-
  On this board y grows upward, unlike the rows of a file or the pixels of a window. UP adds 1 to y, and DOWN takes 1
  away.
edits:
  - file: Player.java
    find: 'case UP -> step(Direction.UP);'
    replace: 'case UP -> step(Direction.DOWN);'
  - file: Player.java
    find: 'case DOWN -> step(Direction.DOWN);'
    replace: 'case DOWN -> step(Direction.UP);'
