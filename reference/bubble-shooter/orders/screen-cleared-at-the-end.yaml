title: The tick that ends the match clears the screen, and plays its sound before it stops the music
edits:
  - file: StudentWorld.java
    find: |-
      pauseMusic();
              playSound(cue);
    replace: |-
      cleanUp();
      playSound(cue);
      pauseMusic();
