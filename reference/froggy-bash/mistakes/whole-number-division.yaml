title: The extra frog's dice are divided as whole numbers
rule: spicy.frog
hint: >-
  An int divided by an int drops the fraction. Divide by 100.0 and by $(sizeDivisor).0.
edits:
  - file: Spawner.java
    find: '/ FALL_DIVISOR'
    replace: '/ (int) FALL_DIVISOR'
  - file: Spawner.java
    find: '/ SIZE_DIVISOR'
    replace: '/ (int) SIZE_DIVISOR'
