title: The actors are kept in a HashSet
rule: world.order
hint: >-
  Your actors take their turns in a scrambled order. A hash set forgets the order in which things were added, so keep
  them in a collection that remembers it.
edits:
  - file: StudentWorld.java
    find: 'List<Actor> actors = new ArrayList<>();'
    replace: 'java.util.Set<Actor> actors = new java.util.HashSet<>();'
  - file: StudentWorld.java
    find: |-
      for (int i = 0; i < actors.size(); i++) {
                  giveTurn(actors.get(i));
    replace: |-
      for (Actor actor : new ArrayList<>(actors)) {
                  giveTurn(actor);
