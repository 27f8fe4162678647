title: Mice act straight after the players
edits:
  - file: StudentWorld.java
    find: 'mice.forEach(Actor::doSomething);'
    replace: ''
  - file: StudentWorld.java
    find: 'bullets.forEach(Actor::doSomething);'
    replace: 'mice.forEach(Actor::doSomething); bullets.forEach(Actor::doSomething);'
