title: cleanUp leaves objects on the screen
rule: level.restart
hint: cleanUp only clears the list.
edits:
  - file: MazeGame.java
    find: |2-
              pieces.forEach(Piece::removeFromScreen);
              pieces.clear();
    replace: '        pieces.clear();'
