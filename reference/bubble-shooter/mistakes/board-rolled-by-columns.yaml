title: The random board is coloured column by column
rule: board.random
hint: Roll for all of row 0, from left to right, before row 1. The loop over rows goes outside.
edits:
  - file: StudentWorld.java
    find: 'board.hang(cell, roll(Dice.BOARD));'
    replace: |-
      int index = cell.row() * Field.COLUMNS + cell.column();
      board.hang(new Cell(index % RANDOM_ROWS, index / RANDOM_ROWS), roll(Dice.BOARD));
