title: Looking at a square finds only its last actor
rule: spray.zumi
hint: >-
  Several actors can share a square, and fresh spray is always the newest of them. A question about a square has to
  consider them all, so do not keep only one actor for each square.
edits:
  - file: MazeGame.java
    find: 'return living().filter(piece -> piece.getX() == cell.x() && piece.getY() == cell.y())'
    replace: 'return living().filter(piece -> piece.getX() == cell.x() && piece.getY() == cell.y()).reduce((older, newer) -> newer).stream()'
