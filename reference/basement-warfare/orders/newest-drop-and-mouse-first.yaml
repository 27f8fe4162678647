title: Drops and mice act from newest to oldest, and a bullet hits a player before a crate
edits:
  - file: StudentWorld.java
    find: 'drops.forEach(Actor::doSomething);'
    replace: 'for (int i = drops.size() - 1; i >= 0; i--) { drops.get(i).doSomething(); }'
  - file: StudentWorld.java
    find: 'mice.forEach(Actor::doSomething);'
    replace: 'for (int i = mice.size() - 1; i >= 0; i--) { mice.get(i).doSomething(); }'
  - file: StudentWorld.java
    find: 'targets.addAll(players);'
    replace: 'targets.addAll(0, players);'
