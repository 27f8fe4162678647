title: Removing a dead actor removes everything on its square
rule: world.dead
hint: >-
  Living actors vanish when something dies on their square. Remove the dead actor itself, not whatever is at its
  position.
edits:
  - file: MazeGame.java
    find: 'List<Piece> dead = pieces.stream().filter(piece -> !piece.inPlay()).toList();'
    replace: "List<Cell> squares = pieces.stream().filter(piece -> !piece.inPlay()).map(Piece::cell).toList();\n        List<Piece> dead = pieces.stream().filter(piece -> squares.contains(piece.cell())).toList();"
