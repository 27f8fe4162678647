title: A Zumi under two sprays pays twice
rule: zumi.score
hint: Spray takes its victims from all the pieces on the square, dead ones included.
edits:
  - file: MazeGame.java
    find: 'livingAt(cell).filter(piece -> piece != hero)'
    replace: 'pieces.stream().filter(piece -> piece != hero && piece.cell().equals(cell))'
