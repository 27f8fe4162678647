title: The stream follows the player
rule: stream.shoot
hint: >-
  A stream keeps the x that it was given when it was shot.
edits:
  - file: StudentWorld.java
    find: 'giveTurns(streams);'
    replace: |-
      streams.forEach(stream -> stream.moveTo(player.getX() + 1.25, stream.getY()));
              giveTurns(streams);
