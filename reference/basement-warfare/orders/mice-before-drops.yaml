title: Mice act before the drops are collected
edits:
  - file: StudentWorld.java
    find: 'mice.forEach(Actor::doSomething);'
    replace: ''
  - file: StudentWorld.java
    find: 'drops.forEach(Actor::doSomething);'
    replace: 'mice.forEach(Actor::doSomething); drops.forEach(Actor::doSomething);'
