title: The game crashes when a mouse kills
rule: end.death
hint: >-
  A mouse has no shooter. Find the winner from the players' health, not from who dealt the last hit.
edits:
  - file: StudentWorld.java
    find: '.forEach(player -> player.takeHit(damage));'
    replace: '.forEach(player -> { player.takeHit(damage); Player killer = null; if (player.isDefeated()) { killer.display(); } });'
