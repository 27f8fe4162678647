title: Swapping a dead actor with the last one skips that one
rule: world.dead
hint: >-
  Some dead actors stay on the screen too long. Moving the last actor into a gap puts it where your loop has already
  looked, and also changes the order of turns. Remove the dead in a way that keeps the order.
edits:
  - file: MazeGame.java
    find: "List<Piece> dead = pieces.stream().filter(piece -> !piece.inPlay()).toList();\n        dead.forEach(Piece::removeFromScreen);\n        pieces.removeAll(dead);"
    replace: "for (int i = 0; i < pieces.size(); i++) {\n            if (!pieces.get(i).inPlay()) {\n                pieces.get(i).removeFromScreen();\n                pieces.set(i, pieces.get(pieces.size() - 1));\n                pieces.remove(pieces.size() - 1);\n            }\n        }"
