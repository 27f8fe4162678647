title: Children are added to a list during a for-each loop over it
rule: frog.split
hint: >-
  A for-each loop throws if its list changes. Loop with an index, which also reaches the children on this tick.
edits:
  - file: StudentWorld.java
    find: |-
      for (int index = 0; index < actors.size(); index++) {
                  actors.get(index).doSomething();
    replace: |-
      for (Actor actor : actors) {
                  actor.doSomething();
