title: A lone bubble of row 0 drops
rule: match.drop
hint: Mark the cells that the search starts from as reached, not only their neighbours.
edits:
  - file: Board.java
    find: 'connected(Cell.inRows(1),'
    replace: |-
      connected(Cell.inRows(1).stream().filter(bubbles::containsKey)
              .flatMap(top -> top.neighbours().stream()).toList(),
