title: The match is lost in row 19
rule: end.loss
hint: Rows count from 0. Row 19 is safe, and row 20 loses.
edits:
  - file: Board.java
    find: '>= Field.LOSING_ROW'
    replace: '>= Field.LOSING_ROW - 1'
