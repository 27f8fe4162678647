title: A Zumi that moults stays on screen for a tick
rule: zumi.moult
hint: >-
  Moulting comes after the dead have been removed, so the Simple Zumi has to be taken off the screen then and there.
edits:
  - file: StudentWorld.java
    find: |-
      forEach(Actor::onTimeUp);
                  removeDead();
    replace: 'forEach(Actor::onTimeUp);'
