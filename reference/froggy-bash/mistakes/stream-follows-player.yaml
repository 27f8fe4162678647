title: The stream follows the player
rule: stream.shoot
hint: >-
  A stream keeps the x that it was given when it was shot.
edits:
  - file: StudentWorld.java
    find: 'stream.ifPresent(Actor::doSomething);'
    replace: |-
      stream.ifPresent(water -> water.moveTo(player.getX() + $(streamWidth / 2), water.getY()));
              stream.ifPresent(Actor::doSomething);
