title: Swapping a dead actor with the last one skips that one
rule: world.dead
alsoBreaks: [world.order]
hint: >-
  Some dead actors stay on the screen too long. Moving the last actor into a gap puts it where your loop has already
  looked, and also changes the order of turns. Remove the dead in a way that keeps the order.
edits:
  - file: StudentWorld.java
    find: |-
      for (Iterator<Actor> each = actors.iterator(); each.hasNext(); ) {
                  Actor actor = each.next();
    replace: |-
      for (int i = 0; i < actors.size(); i++) {
                  Actor actor = actors.get(i);
  - file: StudentWorld.java
    find: 'each.remove();'
    replace: |-
      actors.set(i, actors.get(actors.size() - 1));
                      actors.remove(actors.size() - 1);
