title: The player acts last
edits:
  - file: StudentWorld.java
    find: 'player.doSomething();'
    replace: ''
  - file: StudentWorld.java
    find: |-
      giveTurn(actors.get(i));
              }
    replace: |-
      giveTurn(actors.get(i));
              }
              giveTurn(player);
