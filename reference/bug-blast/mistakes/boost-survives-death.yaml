title: The more-sprayers power survives a death
rule: level.restart
hint: >-
  Every life starts with no powers. If the more-sprayers timer is kept anywhere that outlasts the player, reset it
  when the level is built.
edits:
  - file: StudentWorld.java
    find: 'private int bonus;'
    replace: |-
      private int bonus;
          private int boostTicks;
  - file: StudentWorld.java
    find: 'public Player getPlayer() {'
    replace: |-
      public int getBoostTicks() {
              return boostTicks;
          }

          public void setBoostTicks(int ticks) {
              boostTicks = ticks;
          }

          public Player getPlayer() {
  - file: Player.java
    find: 'private int moreSprayersTicks;'
    replace: ''
  - file: Player.java
    find: 'moreSprayersTicks = ticks;'
    replace: 'getWorld().setBoostTicks(ticks);'
  - file: Player.java
    find: 'moreSprayersTicks = Math.max(0, moreSprayersTicks - 1);'
    replace: 'getWorld().setBoostTicks(Math.max(0, getWorld().getBoostTicks() - 1));'
  - file: Player.java
    find: 'moreSprayersTicks > 0'
    replace: 'getWorld().getBoostTicks() > 0'
