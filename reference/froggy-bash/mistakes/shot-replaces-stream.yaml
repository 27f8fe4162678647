title: A new shot replaces the stream
rule: stream.single
hint: >-
  A press does nothing while there is a stream: the old one carries on.
edits:
  - file: StudentWorld.java
    find: |-
      if (streams.isEmpty()) {
                  streams.add(new WaterStream(this, x));
              }
    replace: |-
      streams.forEach(Actor::die);
              streams.clear();
              streams.add(new WaterStream(this, x));
