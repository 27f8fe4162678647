title: The Zumi act last, and spray and goodies do nothing on their last turn
edits:
  - file: StudentWorld.java
    find: |-
      giveTurn(actors.get(i));
              }
    replace: |-
      if (!actors.get(i).isEnemy()) {
                      giveTurn(actors.get(i));
                  }
              }
              living(Actor::isEnemy).forEach(this::giveTurn);
  - file: TimedLifetimeActor.java
    find: |-
      act();
              turnsLeft--;
    replace: |-
      if (turnsLeft > 1) {
                  act();
              }
              turnsLeft--;
