title: The player looks for goodies and exits as its turn begins
edits:
  - file: Actor.java
    find: 'public void onMazeCleared() {}'
    replace: |-
      public void onMazeCleared() {}

          public void onTouched() {}
  - file: StudentWorld.java
    find: 'public Player getPlayer() {'
    replace: |-
      public void touchActorsAt(int x, int y) {
              livingActorsAt(x, y).forEach(Actor::onTouched);
          }

          public Player getPlayer() {
  - file: Exit.java
    find: 'public void doSomething() {'
    replace: |-
      public void doSomething() {}

          @Override
          public void onTouched() {
  - file: Goodie.java
    find: 'protected void act() {'
    replace: |-
      protected void act() {}

          @Override
          public void onTouched() {
  - file: Player.java
    find: 'public void doSomething() {'
    replace: |-
      public void doSomething() {
              getWorld().touchActorsAt(getX(), getY());
