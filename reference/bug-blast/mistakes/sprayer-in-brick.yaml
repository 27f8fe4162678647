title: A sprayer can be dropped inside a brick
rule: sprayer.drop
hint: >-
  With walk-through on, the player can stand inside a destroyable brick. Space must do nothing there.
edits:
  - file: Brick.java
    find: |-
      public boolean preventsDropping() {
              return true;
    replace: |-
      public boolean preventsDropping() {
              return false;
