title: A tie goes to the later cell
rule: land.tie
hint: Go through the cells in reading order, and change your choice only for one that is nearer by more than 0.000001.
edits:
  - file: Cell.java
    find: 'best.distanceTo(point) - TIE'
    replace: 'best.distanceTo(point) + TIE'
