title: A stream hits every frog that touches it on one tick
rule: stream.once
hint: >-
  The stream is gone from the moment of its first hit. The frogs that come later in that tick must not see it.
edits:
  - file: StudentWorld.java
    find: 'stream.get().isAlive() && '
    replace: ''
  - file: StudentWorld.java
    find: 'stream.ifPresent(Actor::doSomething);'
    replace: |-
      stream.ifPresent(Actor::doSomething);
              removeDead();
