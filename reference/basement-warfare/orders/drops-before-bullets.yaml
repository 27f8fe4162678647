title: Drops are collected before the bullets fly
edits:
  - file: StudentWorld.java
    find: 'drops.forEach(Actor::doSomething);'
    replace: ''
  - file: StudentWorld.java
    find: 'bullets.forEach(Actor::doSomething);'
    replace: 'drops.forEach(Actor::doSomething); bullets.forEach(Actor::doSomething);'
