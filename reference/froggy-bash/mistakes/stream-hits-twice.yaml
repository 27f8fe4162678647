title: A stream hits every frog that touches it on one tick
rule: stream.once
hint: >-
  The stream is gone from the moment of its first hit. The frogs that come later in that tick must not see it.
edits:
  - file: StudentWorld.java
    find: 'streams.remove(0).die();'
    replace: 'streams.get(0).die();'
  - file: StudentWorld.java
    find: 'giveTurns(frogs);'
    replace: |-
      giveTurns(frogs);
              streams.removeIf(stream -> !stream.isAlive());
