title: The landing cell is chosen by the way that the shot was heading
rule: land.cell
hint: >-
  Do not assume a cell below the bubble that was hit. Measure from the path's end to each free cell, as a side hit
  lands beside it.
edits:
  - file: Shot.java
    find: 'return Optional.of(Cell.nearest(path.end()));'
    replace: 'return Optional.of(getWorld().cellFor(path));'
  - file: StudentWorld.java
    find: 'public Animations getAnimations'
    replace: |-
      public Cell cellFor(ShotPath path) {
          return board.cellFor(path);
      }
      public Animations getAnimations
  - file: Board.java
    find: 'public boolean isEmpty'
    replace: |-
      public Cell cellFor(ShotPath path) {
          var end = path.end();
          double dx = path.legs().get(path.legs().size() - 1).dx();
          for (Cell hit : bubbles.keySet()) {
              double apart = Math.hypot(hit.centre().x() - end.x(), hit.centre().y() - end.y());
              if (Math.abs(dx) > 0.001 && apart < Field.DIAMETER + 0.001) {
                  return hit.neighbours().get(dx > 0 ? 4 : 5);
              }
          }
          return Cell.nearest(end);
      }
      public boolean isEmpty
