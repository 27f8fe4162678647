title: Touches are tested with the frog's centre
rule: stream.hit
alsoBreaks: [player.touch]
hint: >-
  What must be within a box's height is the frog's lowest point, y + r.
edits:
  - file: StudentWorld.java
    find: 'frog.touches(stream.get())'
    replace: 'atCentre(frog).meets(stream.get().hitBox())'
  - file: StudentWorld.java
    find: 'frog.touches(player)'
    replace: 'atCentre(frog).meets(player.hitBox())'
  - file: StudentWorld.java
    find: 'private GameStatus finish('
    replace: |-
      private static Box atCentre(Frog frog) {
              return new Box(frog.hitBox().left(), frog.getY(), frog.hitBox().right(), frog.getY());
          }

          private GameStatus finish(
