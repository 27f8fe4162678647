title: Each victim looks for spray as its own turn ends
edits:
  - file: StudentWorld.java
    find: 'public Player getPlayer() {'
    replace: |-
      public boolean hasSprayAt(int x, int y) {
              return anyAt(x, y, actor -> actor instanceof BugSpray);
          }

          public Player getPlayer() {
  - file: BugSpray.java
    find: |-
      getWorld().sprayActorsAt(getX(), getY());
              if (touchesPlayer()) {
                  getWorld().getPlayer().die();
              }
    replace: ''
  - file: StudentWorld.java
    find: 'actor.doSomething();'
    replace: |-
      actor.doSomething();
                  if (actor.isAlive() && hasSprayAt(actor.getX(), actor.getY())) {
                      actor.onSprayed();
                  }
  - file: Player.java
    find: 'getWorld().getKey().ifPresent(this::obey);'
    replace: |-
      getWorld().getKey().ifPresent(this::obey);
              if (getWorld().hasSprayAt(getX(), getY())) {
                  die();
              }
