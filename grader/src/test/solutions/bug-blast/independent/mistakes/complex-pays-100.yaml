title: A Complex Zumi pays 100
rule: zumi.score
hint: The Complex breed was copied from the Simple one and keeps its points.
edits:
  - file: Stalker.java
    find: 'MOVE, 500)'
    replace: 'MOVE, 100)'
