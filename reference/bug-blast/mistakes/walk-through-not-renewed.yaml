title: A second walk-through does not reset the timer
rule: goodie.walk-through
hint: >-
  Picking up walk-through while it is already on should set its timer back to the full time.
edits:
  - file: Player.java
    find: 'walkThroughTicks = ticks;'
    replace: |-
      if (walkThroughTicks == 0) {
                  walkThroughTicks = ticks;
              }
