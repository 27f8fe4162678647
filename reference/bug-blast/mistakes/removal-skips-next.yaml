title: Removing a dead actor skips the one after it
rule: world.dead
hint: >-
  Some dead actors stay on the screen too long. Removing from a list by index moves the next item into the gap, so
  check that your loop does not step over it.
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
    replace: 'actors.remove(i);'
