title: Only one bubble of row 0 holds anything up
rule: match.drop
hint: Start the search from every bubble of row 0, and count each of them as reached.
edits:
  - file: Board.java
    find: 'connected(Cell.inRows(1),'
    replace: 'connected(Cell.inRows(1).stream().filter(bubbles::containsKey).limit(1).toList(),'
