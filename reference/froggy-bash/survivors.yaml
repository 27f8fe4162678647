# What "playmark audit" finds that no player could see, each with the reason.
mutants:
  Box.top, replaced double return with 0.0d: >-
    Nothing calls this accessor. Box.meets reads the field itself.
  Player.walk, Replaced double multiplication with division: >-
    The other number is 1 or -1, so the product and the quotient are the same.
  Player.walk, changed conditional boundary: >-
    The player's x is 105 plus a whole number of steps, which is never 5.
  Player.walk, changed conditional boundary (2): >-
    The player's x is 105 plus a whole number of steps, which is never 295.
  Spawner.maybeSpawn, Replaced double multiplication with division: >-
    The other number is 1 or -1, so the product and the quotient are the same.
  StudentWorld.cleanUp, removed call to List.forEach: >-
    cleanUp runs after the last frame of a match, and the next match has a new world.
  WaterStream.doSomething, changed conditional boundary: >-
    A stream's top passes over 2.5, and is never exactly there.
slips:
  playerY = 129.376: A thousandth is a tenth of the handout's tolerance.
  topLimit = 2.6: &tops A stream's top passes from beyond 2.6 to below 1.25 in one tick, so these all end it then.
  topLimit = 2.4: *tops
  topLimit = 1.25: *tops
spills:
  fixed-starting-frogs: >-
    It ignores the board, and a board is the only way to put a frog where a scenario needs one. The usual two frogs
    would make each scenario lean on every rule of their flight instead.
  list-changed-in-for-each: It throws whenever a frog splits, which ends the game.
