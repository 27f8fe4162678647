# What "playmark audit" finds that no player could see, each with the reason.
mutants:
  PathFinder.firstStep, Replaced integer addition with subtraction (3): >-
    After the first step it tries right before left. The same squares are queued with the same first step, and the
    queue stays sorted by first step, so the answer is the same.
  PathFinder.firstStep, Replaced integer addition with subtraction (4): >-
    The same as (3), with down before up.
  StudentWorld.removeDead, removed call to Iterator.remove: >-
    The dead stay in the list. They have left the screen, get no turn and answer no question, so only the work grows.

branches:
  Player.obey, 1 of 6 branches: >-
    The default that javac adds to a switch, which has a case for every key.
  StudentWorld.giveTurn, 1 of 6 branches: >-
    An actor that is dead when its turn comes. Only spray kills others, and the Zumi and bricks that it kills are older,
    so they have had their turn.

spills:
  list-changed-in-for-each: >-
    The game crashes as soon as a sprayer goes off.
  removal-clears-square: >-
    A goodie always lands on a dead Zumi's square, so it is removed before it can be seen or taken. No scenario can
    show a goodie or a power without one.
