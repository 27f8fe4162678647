title: The count of Zumi survives a death
rule: level.restart
hint: >-
  After a death, the exit stays hidden even when every Zumi is gone. If you keep a count of Zumi, start it from 0 each
  time the level is built.
edits:
  - file: StudentWorld.java
    find: 'private int bonus;'
    replace: |-
      private int bonus;
          private int zumiLeft;
  - file: StudentWorld.java
    find: 'actors.add(actor);'
    replace: |-
      actors.add(actor);
              if (actor.isEnemy()) {
                  zumiLeft++;
              }
  - file: StudentWorld.java
    find: 'each.remove();'
    replace: |-
      each.remove();
                      if (actor.isEnemy()) {
                          zumiLeft--;
                      }
  - file: StudentWorld.java
    find: 'living(Actor::isEnemy).isEmpty()'
    replace: 'zumiLeft == 0'
