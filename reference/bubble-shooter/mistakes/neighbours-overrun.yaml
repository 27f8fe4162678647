title: A search runs off the side of the board
rule: match.neighbours
hint: Check that a neighbour's column is from 0 to 15 before you look it up.
edits:
  - file: Board.java
    find: 'Bubble bubble = bubbles.get(cell);'
    replace: |-
      Bubble[] row = new Bubble[Field.COLUMNS];
      row[cell.column()] = bubbles.get(cell);
      Bubble bubble = row[cell.column()];
