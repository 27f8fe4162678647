title: Looking at a square finds only its first actor
rule: spray.zumi
hint: >-
  Several actors can share a square, such as two Zumi, or an exit and a sprayer. A question about a square has to
  consider all of them, not only the first that you find.
edits:
  - file: MazeGame.java
    find: 'return living().filter(piece -> piece.getX() == cell.x() && piece.getY() == cell.y())'
    replace: 'return living().filter(piece -> piece.getX() == cell.x() && piece.getY() == cell.y()).limit(1)'
