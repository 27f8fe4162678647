title: The extra frog's dice are divided as whole numbers
rule: spicy.frog
hint: >-
  An int divided by an int drops the fraction. Divide by 100.0 and by 20.0.
edits:
  - file: Spawner.java
    find: '/ 100.0'
    replace: '/ 100'
  - file: Spawner.java
    find: '/ 20.0'
    replace: '/ 20'
