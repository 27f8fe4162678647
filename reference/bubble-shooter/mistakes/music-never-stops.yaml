title: The music plays on after the end
rule: sound.music
hint: Call pauseMusic() on the tick that ends the match, won or lost.
edits:
  - file: StudentWorld.java
    find: 'pauseMusic();'
    replace: ''
