title: A group of exactly the smallest size stays
rule: match.size
hint: The landed bubble counts, and a group of exactly minCluster pops.
edits:
  - file: Board.java
    find: 'group.size() >='
    replace: 'group.size() >'
