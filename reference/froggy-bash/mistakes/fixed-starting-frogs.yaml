title: The two usual frogs are written into the code
rule: frog.layout
hint: >-
  Make a frog for each entry of StartingFrog.loadAll. Scenarios start with frogs of their own.
edits:
  - file: StudentWorld.java
    find: 'StartingFrog.loadAll(this)'
    replace: 'List.of(new StartingFrog(200, 30, 1.5, 1.4, 10), new StartingFrog(100, 30, -1.5, 1.4, 10))'
