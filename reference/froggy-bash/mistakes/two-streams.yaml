title: A second stream can be shot
rule: stream.single
hint: >-
  A press does nothing while there is a stream.
edits:
  - file: StudentWorld.java
    find: 'private int tick;'
    replace: |-
      private Optional<WaterStream> second = Optional.empty();
          private int tick;

          private void replaceDeadStream() {
              if (stream.isPresent() && !stream.get().isAlive()) {
                  stream.get().removeFromScreen();
                  stream = second;
                  second = Optional.empty();
              }
          }
  - file: StudentWorld.java
    find: 'stream = Optional.of(new WaterStream(this, x));'
    replace: |-
      stream = Optional.of(new WaterStream(this, x));
              } else if (second.isEmpty()) {
                  second = Optional.of(new WaterStream(this, x));
  - file: StudentWorld.java
    find: 'stream.ifPresent(Actor::doSomething);'
    replace: |-
      stream.ifPresent(Actor::doSomething);
              second.ifPresent(Actor::doSomething);
              replaceDeadStream();
  - file: StudentWorld.java
    find: 'stream.ifPresent(Actor::die);'
    replace: |-
      stream.ifPresent(Actor::die);
              replaceDeadStream();
