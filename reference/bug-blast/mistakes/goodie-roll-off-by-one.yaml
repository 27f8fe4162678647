title: The goodie roll is compared off by one
rule: goodie.drop
hint: >-
  The die gives 0 to 99, so a goodie drops only when the roll is strictly below the chance. A chance of 0 must never
  leave one.
edits:
  - file: Zumi.java
    find: 'dropRoll < world'
    replace: 'dropRoll <= world'
