title: A dropped goodie deletes the spray under it
rule: spray.lifetime
hint: >-
  Spray vanishes early where a Zumi leaves a goodie. The two share the square, so add the goodie without replacing what
  is there.
edits:
  - file: MazeGame.java
    find: 'piece.enter();'
    replace: "piece.enter();\n        if (piece instanceof Prize) {\n            livingAt(piece.cell()).filter(old -> old.getSprite() == playmark.bugblast.SpriteId.SPRAY).forEach(Piece::retire);\n        }"
