title: Every kill of a streak adds the same
rule: zumi.streak
hint: >-
  The extra points grow with the streak: the third kill adds twice what the second did, and so on.
edits:
  - file: KillStreak.java
    find: '(kills - 1) * POINTS'
    replace: 'kills > 1 ? POINTS : 0'
