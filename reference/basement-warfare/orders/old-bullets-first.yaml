title: Bullets in flight move before the players, and new ones after them
edits:
  - file: Player.java
    find: 'untargetable.tick();'
    replace: ''
  - file: Player.java
    find: 'public void raiseShield() {'
    replace: 'void countDown() { untargetable.tick(); } public void raiseShield() {'
  - file: StudentWorld.java
    find: 'bullets.forEach(Actor::doSomething);'
    replace: 'bullets.subList(old, bullets.size()).forEach(Actor::doSomething);'
  - file: StudentWorld.java
    find: 'players.forEach(Actor::doSomething);'
    replace: 'players.forEach(Player::countDown); int old = bullets.size(); bullets.forEach(Actor::doSomething); players.forEach(Actor::doSomething);'
