title: The match is lost before the shot has popped
rule: end.order
hint: Pop and drop first. Only a bubble that is still in row 20 after that loses.
edits:
  - file: StudentWorld.java
    find: 'board.land(landing.get(), shot.getColour());'
    replace: |-
      if (landing.get().row() >= Field.LOSING_ROW) {
          return finish(Outcome.LOST, SoundId.LOSE);
      }
      board.land(landing.get(), shot.getColour());
