title: The music switches on every tick while M is down
rule: music.switch
hint: >-
  Ask wasPressed, which is true once for each press, and not isHeld.
edits:
  - file: MusicSwitch.java
    find: 'wasPressed(Button.M)'
    replace: 'isHeld(Button.M)'
