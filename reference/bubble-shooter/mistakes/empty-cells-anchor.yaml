title: Empty cells of row 0 hold bubbles up
rule: match.drop
hint: Start the search only from the cells of row 0 that have a bubble.
edits:
  - file: Board.java
    find: 'connected(Cell.inRows(1),'
    replace: 'connected(Cell.inRows(2),'
