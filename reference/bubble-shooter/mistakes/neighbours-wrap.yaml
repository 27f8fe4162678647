title: Neighbours wrap round the edge of the board
rule: match.neighbours
hint: Column 15 has no neighbour to its right, and column 0 has none to its left.
edits:
  - file: Cell.java
    find: 'new Cell(row, column - 1),'
    replace: 'new Cell(row, (column + COLUMNS - 1) % COLUMNS),'
  - file: Cell.java
    find: 'new Cell(row, column + 1),'
    replace: 'new Cell(row, (column + 1) % COLUMNS),'
