title: A kill restarts the other Zumi's count of turns
rule: zumi.anger
hint: >-
  A kill lowers the number of turns that a Zumi waits. The turns that it has waited already still count.
edits:
  - file: Zumi.java
    find: 'public void onEnemyKilled() {'
    replace: |-
      public void onEnemyKilled() {
              ticksWaited = 0;
