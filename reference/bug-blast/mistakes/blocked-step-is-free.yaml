title: A blocked Zumi acts again on its next turn
rule: zumi.timer
hint: >-
  A blocked step uses up the action. The Zumi waits its full number of turns again, whether or not it moved.
edits:
  - file: Zumi.java
    find: 'ticksWaited = 0;'
    replace: ''
  - file: Zumi.java
    find: 'protected void step(Direction way) {'
    replace: |-
      protected void step(Direction way) {
              ticksWaited = 0;
