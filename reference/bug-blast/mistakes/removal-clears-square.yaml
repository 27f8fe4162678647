title: Removing a dead actor removes everything on its square
rule: world.dead
hint: >-
  Living actors vanish when something dies on their square. Remove the dead actor itself, not whatever is at its
  position.
edits:
  - file: StudentWorld.java
    find: 'private void removeDead() {'
    replace: |-
      private void removeDead() {
              for (Actor dead : actors.stream().filter(actor -> !actor.isAlive()).toList()) {
                  livingActorsAt(dead.getX(), dead.getY()).forEach(Actor::die);
              }
