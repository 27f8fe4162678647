title: Bullets fly before the players move
rule: world.order
alsoBreaks: [shot.fire]
hint: >-
  Both players act before any bullet flies, and a new bullet flies in the tick that it is fired.
edits:
  - file: StudentWorld.java
    find: |-
      players.forEach(Actor::doSomething);
              bullets.forEach(Actor::doSomething);
    replace: |-
      bullets.forEach(Actor::doSomething);
              players.forEach(Actor::doSomething);
