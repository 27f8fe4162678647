title: The power timers are lowered after the key is taken
edits:
  - file: Player.java
    find: |-
      wearOffPowers();
              getWorld().getKey().ifPresent(this::obey);
    replace: |-
      getWorld().getKey().ifPresent(this::obey);
              wearOffPowers();
