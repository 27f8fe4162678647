title: The reveal sound plays once for each exit
rule: exit.reveal
hint: >-
  The sound plays once when the exits appear, however many there are. Play it outside the loop that shows them.
edits:
  - file: StudentWorld.java
    find: 'playSound(SoundId.REVEAL_EXIT);'
    replace: ''
  - file: Exit.java
    find: 'setVisible(true);'
    replace: |-
      setVisible(true);
              getWorld().playSound(playmark.bugblast.SoundId.REVEAL_EXIT);
