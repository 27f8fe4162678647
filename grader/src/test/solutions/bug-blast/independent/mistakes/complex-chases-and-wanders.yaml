title: A Complex Zumi counts down twice, and wanders as well as chasing
rule: complex.chase
hint: >-
  After a step of the chase, your Complex Zumi goes on to take a Simple Zumi's turn too. Count each turn once, and
  either chase or wander.
edits:
  - file: Roamer.java
    find: "        waited++;\n        if (waited >= game().option(breed.pace())) {\n            waited = 0;\n            act();"
    replace: "        countTurn(this::act);\n    }\n\n    final void countTurn(Runnable action) {\n        waited++;\n        if (waited >= game().option(breed.pace())) {\n            waited = 0;\n            action.run();"
  - file: Stalker.java
    find: 'this::goTo,'
    replace: 'step -> { goTo(step); countTurn(super::act); },'
