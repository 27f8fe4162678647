title: The same points earn their lives again after each init
rule: player.earned-life
hint: >-
  The score lasts for the whole game, so your record of the lives that it has earned must too. Do not reset it in
  init.
edits:
  - file: StudentWorld.java
    find: 'exitsShown = false;'
    replace: |-
      exitsShown = false;
              scoreForNextLife = POINTS_PER_LIFE;
