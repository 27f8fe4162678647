title: A sprayer looks for spray on its own turn
edits:
  - file: StudentWorld.java
    find: 'public Player getPlayer() {'
    replace: |-
      public boolean isSprayedAt(int x, int y) {
              return anyAt(x, y, actor -> actor instanceof BugSpray);
          }

          public Player getPlayer() {
  - file: BugSprayer.java
    find: 'expireOnNextTurn();'
    replace: ''
  - file: BugSprayer.java
    find: 'protected void act() {}'
    replace: |-
      protected void act() {
              if (getWorld().isSprayedAt(getX(), getY())) {
                  expireOnNextTurn();
              }
          }
