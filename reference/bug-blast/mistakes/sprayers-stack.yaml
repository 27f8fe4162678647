title: Two sprayers can share a square
rule: sprayer.drop
hint: >-
  Before you drop a sprayer, check that the player's square does not hold one already.
edits:
  - file: BugSprayer.java
    find: |-
      public boolean preventsDropping() {
              return true;
    replace: |-
      public boolean preventsDropping() {
              return false;
