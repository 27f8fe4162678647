title: Victims look for spray on their own turn
rule: world.order.newcomers
hint: >-
  Spray works on its square during its own turn, starting in the tick that makes it. If each actor looks for spray
  instead, it is hit a tick late.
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
