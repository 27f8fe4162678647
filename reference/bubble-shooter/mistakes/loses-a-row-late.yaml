title: A bubble in row 20 does not lose
rule: end.loss
hint: Row 20 itself loses.
edits:
  - file: Board.java
    find: '>= Field.LOSING_ROW'
    replace: '> Field.LOSING_ROW'
