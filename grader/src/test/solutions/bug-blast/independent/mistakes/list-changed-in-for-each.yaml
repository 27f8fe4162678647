title: The list of actors changes during a for-each loop
rule: sprayer.fuse
hint: The tick goes through the pieces with a for-each loop while they add to the list.
edits:
  - file: MazeGame.java
    find: |2-
              // By index, since the list grows during the tick.
              for (int i = 0; i < pieces.size(); i++) {
                  Piece piece = pieces.get(i);
    replace: '        for (Piece piece : pieces) {'
