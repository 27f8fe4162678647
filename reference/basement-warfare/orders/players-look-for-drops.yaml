title: Each player collects drops on its own turn
edits:
  - file: StudentWorld.java
    find: 'drops.forEach(Actor::doSomething);'
    replace: ''
  - file: StudentWorld.java
    find: 'players.forEach(Actor::doSomething);'
    replace: 'for (Player player : players) { player.doSomething(); drops.stream().filter(drop -> drop.isAlive() && drop.overlaps(player)).forEach(Actor::doSomething); }'
