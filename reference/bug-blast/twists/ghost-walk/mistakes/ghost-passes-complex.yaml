title: Walk-through protects against Complex Zumi too
rule: goodie.ghost
hint: >-
  Only Simple Zumi are harmless during walk-through. A Complex Zumi kills as it always does.
edits:
  - file: Zumi.java
    find: |-
      public boolean isDeadlyTo(Player player) {
              return true;
    replace: |-
      public boolean isDeadlyTo(Player player) {
              return !player.hasWalkThrough();
