title: The tick goes on after the player dies
rule: world.order.stop
hint: >-
  Actors still take their turns after the player has been killed. Check on the player after every single turn, and
  return at once.
edits:
  - file: StudentWorld.java
    find: 'actor.isAlive() && player.isAlive() && !levelFinished'
    replace: 'actor.isAlive() && !levelFinished'
