title: The rows are too close together
rule: board.layout
hint: Rows are a whole diameter apart here, not D * sqrt(3) / 2 as in a honeycomb.
edits:
  - file: Cell.java
    find: '(row + 0.5) * DIAMETER'
    replace: '(row * Math.sqrt(3) / 2 + 0.5) * DIAMETER'
