title: A dropped goodie deletes the spray under it
rule: spray.lifetime
hint: >-
  Spray vanishes early where a Zumi leaves a goodie. The two share the square, so add the goodie without replacing what
  is there.
edits:
  - file: StudentWorld.java
    find: 'public Player getPlayer() {'
    replace: |-
      public void clearSquare(int x, int y) {
              living(actor -> actor.isAt(x, y) && actor instanceof BugSpray).forEach(Actor::die);
          }

          public Player getPlayer() {
  - file: Zumi.java
    find: 'world.addActor(goodieFor('
    replace: |-
      world.clearSquare(getX(), getY());
                  world.addActor(goodieFor(
