title: A Complex Zumi never chases
rule: complex.chase
hint: The search accepts only squares with nothing on them, so the hero's own square is never open.
edits:
  - file: MazeGame.java
    find: '    void escape() {'
    replace: |2-
          boolean isEmpty(Cell cell) {
              return livingAt(cell).findAny().isEmpty();
          }

          void escape() {
  - file: Stalker.java
    find: 'game()::isClear'
    replace: 'game()::isEmpty'
