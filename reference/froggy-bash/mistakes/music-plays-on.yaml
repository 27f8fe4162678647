title: The music plays on after the match
rule: music.end
hint: >-
  Pause the music before you end the match, for a win and for a loss.
edits:
  - file: StudentWorld.java
    find: 'pauseMusic();'
    replace: ''
