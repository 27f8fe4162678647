title: The pop sound plays for every bubble
rule: sound.effects
hint: Play POP once for the shot, outside the loop over its bubbles.
edits:
  - file: Board.java
    find: 'world.playSound(SoundId.POP);'
    replace: 'group.forEach(each -> world.playSound(SoundId.POP));'
