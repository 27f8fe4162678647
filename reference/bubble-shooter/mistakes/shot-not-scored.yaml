title: The landed bubble scores nothing
rule: score.pop
hint: The bubble that landed is one of the group, and scores 50 like the rest.
edits:
  - file: Board.java
    find: 'world.playSound(SoundId.POP);'
    replace: |-
      world.playSound(SoundId.POP);
      world.increaseScore(-50);
