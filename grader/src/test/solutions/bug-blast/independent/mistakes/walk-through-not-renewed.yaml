title: A second walk-through does not reset the timer
rule: goodie.walk-through
hint: The hero is granted a power, of either kind, only if it is off.
edits:
  - file: Hero.java
    find: '        timers.put(power, game().option(power.duration));'
    replace: |2-
              if (!has(power)) {
                  timers.put(power, game().option(power.duration));
              }
