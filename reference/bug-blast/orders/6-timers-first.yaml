title: The power timers are lowered before the player checks its square
edits:
  - file: Player.java
    find: |-
      wearOffPowers();
              getWorld()
    replace: 'getWorld()'
  - file: Player.java
    find: 'public void doSomething() {'
    replace: |-
      public void doSomething() {
              wearOffPowers();
