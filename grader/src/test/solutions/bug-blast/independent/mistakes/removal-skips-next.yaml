title: Removing a dead actor skips the one after it
rule: world.dead
hint: The dead are removed by index in a loop that always steps forward.
edits:
  - file: MazeGame.java
    find: |2-
              List<Piece> dead = pieces.stream().filter(piece -> !piece.inPlay()).toList();
              dead.forEach(Piece::removeFromScreen);
              pieces.removeAll(dead);
    replace: |2-
              for (int i = 0; i < pieces.size(); i++) {
                  if (!pieces.get(i).inPlay()) {
                      pieces.remove(i).removeFromScreen();
                  }
              }
