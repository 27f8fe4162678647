title: The Zumi act after all the other actors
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
