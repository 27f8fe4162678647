title: Pointing at the speaker switches the music
rule: music.switch
hint: >-
  getPointer gives a place on every tick. getClick gives one only on the tick of a click.
edits:
  - file: MusicSwitch.java
    find: 'getClick()'
    replace: 'getPointer()'
