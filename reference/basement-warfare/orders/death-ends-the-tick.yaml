title: Drops and mice get no turn after a fatal shot
edits:
  - file: StudentWorld.java
    find: 'drops.forEach(Actor::doSomething);'
    replace: 'if (players.stream().anyMatch(Player::isDefeated)) { return; } drops.forEach(Actor::doSomething);'
