title: The board is made before the cannon and its shot
edits:
  - file: StudentWorld.java
    find: |-
      cannon = new Cannon(this);
              shot = nextShot();
    replace: ''
  - file: StudentWorld.java
    find: |-
      updateGuide();
              playMusic(SoundId.THEME);
    replace: |-
      playMusic(SoundId.THEME);
      shot = nextShot();
      cannon = new Cannon(this);
      updateGuide();
