title: The level finishes a tick late when the player walks onto the exit
rule: world.order
hint: >-
  The player stands on the exit for a tick before the level ends. The exit looks for the player on its own turn, which
  comes after the player's step.
edits:
  - file: Exit.java
    find: |-
      if (isVisible() && touchesPlayer()) {
                  getWorld().finishLevel();
              }
    replace: ''
  - file: StudentWorld.java
    find: 'player.doSomething();'
    replace: |-
      if (anyAt(player.getX(), player.getY(), actor -> actor instanceof Exit && actor.isVisible())) {
                  finishLevel();
                  return;
              }
              player.doSomething();
