title: Mice act before the players
edits:
  - file: Player.java
    find: 'untargetable.tick();'
    replace: ''
  - file: Player.java
    find: 'public void raiseShield() {'
    replace: 'void countDown() { untargetable.tick(); } public void raiseShield() {'
  - file: StudentWorld.java
    find: 'mice.forEach(Actor::doSomething);'
    replace: ''
  - file: StudentWorld.java
    find: 'players.forEach(Actor::doSomething);'
    replace: 'players.forEach(Player::countDown); mice.forEach(Actor::doSomething); players.forEach(Actor::doSomething);'
