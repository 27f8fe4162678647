title: A goodie that a sprayer destroys still pays
rule: goodie.blast
hint: >-
  Only a goodie that the player picks up adds to the score. One that a sprayer destroys just dies.
edits:
  - file: Goodie.java
    find: 'public void onBlasted() {'
    replace: |-
      public void onBlasted() {
              getWorld().increaseScore(POINTS);
