title: Odd and even rows have each other's neighbours
rule: match.neighbours
hint: An even row's neighbours above and below are in columns c-1 and c. An odd row's are in c and c+1.
edits:
  - file: Cell.java
    find: 'isShifted() ? column : column - 1'
    replace: 'isShifted() ? column - 1 : column'
