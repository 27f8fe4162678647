title: Walking into a Zumi costs no life
rule: zumi.touch
hint: >-
  The player can die in several ways, and one of them does not take a life. It is safest to take the life in one
  place, where the tick reports the death.
edits:
  - file: StudentWorld.java
    find: |-
      playSound(SoundId.PLAYER_DIE);
                  decLives();
    replace: 'playSound(SoundId.PLAYER_DIE);'
  - file: Player.java
    find: 'die();'
    replace: |-
      die();
                  getWorld().decLives();
  - file: BugSpray.java
    find: 'getWorld().getPlayer().die();'
    replace: |-
      getWorld().getPlayer().die();
                  getWorld().decLives();
