title: Each victim looks for spray as its own turn begins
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
      if (hasSprayAt(actor.getX(), actor.getY())) {
                      actor.onSprayed();
                  }
                  if (actor.isAlive()) {
                      actor.doSomething();
                  }
  - file: Player.java
    find: 'getWorld().hasEnemyAt(getX(), getY()) ||'
    replace: 'getWorld().hasSprayAt(getX(), getY()) || getWorld().hasEnemyAt(getX(), getY()) ||'
