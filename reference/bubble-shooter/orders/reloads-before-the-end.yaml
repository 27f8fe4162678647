title: The next shot is loaded before the end is checked
edits:
  - file: StudentWorld.java
    find: |-
      }
                  shot = nextShot();
    replace: '}'
  - file: StudentWorld.java
    find: 'board.land(landing.get(), shot.getColour());'
    replace: |-
      board.land(landing.get(), shot.getColour());
      shot = nextShot();
