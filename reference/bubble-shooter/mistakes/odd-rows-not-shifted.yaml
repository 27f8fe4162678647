title: Odd rows are not shifted
rule: board.layout
hint: Add half a diameter to x in rows 1, 3, 5 and so on.
edits:
  - file: Cell.java
    find: 'isShifted() ? DIAMETER / 2 : 0'
    replace: '0'
