title: The win is checked before the children are added
rule: game.win
alsoBreaks: [world.order.children, world.order.spicy]
hint: >-
  Children count from the moment their parent is hit. Add them before you look for an empty room.
edits:
  - file: StudentWorld.java
    find: 'private int tick;'
    replace: |-
      private int tick;
          private final List<Frog> newcomers = new ArrayList<>();
  - file: StudentWorld.java
    find: 'frogs.add(frog);'
    replace: '(tick == 0 ? frogs : newcomers).add(frog);'
  - file: StudentWorld.java
    find: 'giveFrogsTurns();'
    replace: |-
      frogs.addAll(newcomers);
              newcomers.clear();
              giveFrogsTurns();
