title: The time is rounded down
rule: timer.count
hint: >-
  Round the seconds up, so that the display shows 0 only when time has run out: (ticks + 59) / 60.
edits:
  - file: Countdown.java
    find: 'Math.ceil'
    replace: 'Math.floor'
