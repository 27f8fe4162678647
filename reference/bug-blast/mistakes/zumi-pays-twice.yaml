title: A Zumi under two sprays pays twice
rule: zumi.score
hint: >-
  A dead Zumi is still in your list until the end of the tick, and a second spray is killing it again. Spray should
  harm only the living.
edits:
  - file: StudentWorld.java
    find: |-
      for (Actor actor : livingActorsAt(x, y)) {
                  actor.onSprayed();
    replace: |-
      for (Actor actor : new ArrayList<>(actors)) {
                  if (actor.isAt(x, y)) {
                      actor.onSprayed();
                  }
