title: Bullets fly from newest to oldest
edits:
  - file: StudentWorld.java
    find: 'bullets.forEach(Actor::doSomething);'
    replace: 'for (int i = bullets.size() - 1; i >= 0; i--) { bullets.get(i).doSomething(); }'
