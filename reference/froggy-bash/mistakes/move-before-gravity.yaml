title: A frog moves before its velocity is changed
rule: frog.flight
alsoBreaks: [frog.floor, frog.walls]
hint: >-
  Deal with the walls and with the floor or gravity first. Add the velocity to the position last.
edits:
  - file: Frog.java
    find: |-
      steer();
              faceForward();
              moveTo(getX() + vx, getY() + vy);
    replace: |-
      moveTo(getX() + vx, getY() + vy);
              steer();
              faceForward();
