title: The sprayer's own square gets no spray
rule: sprayer.reach
hint: >-
  Besides its four arms, a sprayer puts spray on the square where it stood.
edits:
  - file: BugSprayer.java
    find: |-
      getWorld().playSound(SoundId.SPRAY);
              makeSpray(getX(), getY());
    replace: 'getWorld().playSound(SoundId.SPRAY);'
