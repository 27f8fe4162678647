title: Player 2 acts before player 1
edits:
  - file: StudentWorld.java
    find: 'players.forEach(Actor::doSomething);'
    replace: 'for (int i = players.size() - 1; i >= 0; i--) { players.get(i).doSomething(); }'
