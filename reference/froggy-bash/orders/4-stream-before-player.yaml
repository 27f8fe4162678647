title: The stream takes its turn before the player, and a new one grows as it is made
edits:
  - file: StudentWorld.java
    find: |-
      player.doSomething();
              stream.ifPresent(Actor::doSomething);
    replace: |-
      stream.ifPresent(Actor::doSomething);
              removeDead();
              player.doSomething();
  - file: StudentWorld.java
    find: 'stream = Optional.of(new WaterStream(this, x));'
    replace: |-
      stream = Optional.of(new WaterStream(this, x));
                  stream.get().doSomething();
