title: Spray and goodies do nothing on their last turn
edits:
  - file: TimedLifetimeActor.java
    find: |-
      act();
              turnsLeft--;
    replace: |-
      if (turnsLeft > 1) {
                  act();
              }
              turnsLeft--;
