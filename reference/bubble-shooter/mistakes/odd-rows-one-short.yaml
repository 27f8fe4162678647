title: Odd rows have only 15 cells
rule: land.cell
hint: Every row has columns 0 to 15, even though the last cell of an odd row overlaps the wall a little.
edits:
  - file: Cell.java
    find: 'if (cell.distanceTo(point) <'
    replace: 'if (!(cell.isShifted() && cell.column() == 15) && cell.distanceTo(point) <'
