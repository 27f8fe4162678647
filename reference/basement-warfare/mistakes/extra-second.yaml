title: The match runs one second too long
rule: end.time
hint: >-
  Time runs out on the tick that takes the countdown to 0, not a second after the display shows 0.
edits:
  - file: Referee.java
    find: 'private boolean overtime;'
    replace: 'private boolean overtime; private int late;'
  - file: Referee.java
    find: 'isTimed() && !clock.isRunning()'
    replace: 'isTimed() && !clock.isRunning() && late++ >= 60'
