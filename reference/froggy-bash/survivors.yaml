# What "playmark audit" finds that no player could see, each with the reason.
mutants:
  Box.top, replaced double return with 0.0d: >-
    Nothing calls this accessor. Box.meets reads the field itself.
  Player.walk, Replaced double multiplication with division: >-
    The other number is 1 or -1, so the product and the quotient are the same.
  Player.walk, changed conditional boundary: >-
    The player's x is 105 plus a whole number of steps of 1.55, which is never 5.
  Player.walk, changed conditional boundary (2): >-
    The player's x is 105 plus a whole number of steps of 1.55, which is never 295.
  Spawner.maybeSpawn, Replaced double multiplication with division: >-
    The other number is 1 or -1, so the product and the quotient are the same.
  StudentWorld.cleanUp, removed call to List.forEach: >-
    cleanUp runs after the last frame of a match, and the next match has a new world.
  WaterStream.doSomething, changed conditional boundary: >-
    A stream's top goes from 3.75 to 0.75, and is never exactly 2.5.
