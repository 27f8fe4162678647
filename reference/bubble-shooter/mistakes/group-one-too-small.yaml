title: A group pops with one bubble too few
rule: match.size
hint: Count the landed bubble only once. Three stay unless minCluster is 3.
edits:
  - file: Board.java
    find: 'group.size() >='
    replace: 'group.size() + 1 >='
