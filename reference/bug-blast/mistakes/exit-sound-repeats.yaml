title: The exit's sound repeats on every tick
rule: exit.reveal
hint: >-
  The maze stays clear of Zumi on every later tick too. Reveal the exits, and play the sound, only if they are still
  hidden.
edits:
  - file: StudentWorld.java
    find: '!exitsShown && '
    replace: ''
