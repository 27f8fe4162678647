title: A streak ends a tick early
rule: zumi.streak
hint: >-
  A kill exactly $(streakTicks) ticks after the last still continues the streak. Check your comparison.
edits:
  - file: KillStreak.java
    find: 'ticksSinceKill > MOST'
    replace: 'ticksSinceKill >= MOST'
