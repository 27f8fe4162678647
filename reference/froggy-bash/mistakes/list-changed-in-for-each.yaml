title: Children are added to a list during a for-each loop over it
rule: frog.split
hint: >-
  A for-each loop throws if its list changes. Loop with an index, which also reaches the children on this tick.
edits:
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < frogs.size(); i++) {
                  frogs.get(i).doSomething();
    replace: |-
      for (Frog frog : frogs) {
                  frog.doSomething();
