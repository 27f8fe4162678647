title: A new shot replaces the stream
rule: stream.single
hint: >-
  A press does nothing while there is a stream: the old one carries on.
edits:
  - file: StudentWorld.java
    find: |-
      if (stream.isEmpty()) {
                  stream = Optional.of(new WaterStream(this, x));
              }
    replace: |-
      stream.ifPresent(Actor::removeFromScreen);
              stream = Optional.of(new WaterStream(this, x));
