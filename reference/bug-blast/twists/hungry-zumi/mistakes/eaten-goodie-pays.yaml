title: A goodie that a Zumi eats still pays
rule: zumi.eat
hint: >-
  Only a goodie that the player picks up adds to the score. One that is eaten just dies.
edits:
  - file: Goodie.java
    find: 'public void onBitten() {'
    replace: |-
      public void onBitten() {
              getWorld().increaseScore(POINTS);
