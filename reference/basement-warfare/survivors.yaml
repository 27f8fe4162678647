# What "playmark audit" finds that no player could see, each with the reason.
mutants:
  Crate.takeHit, changed conditional boundary: >-
    Hits of 50 or 100 never leave a crate of 80 with exactly 0.
  StudentWorld.giveTurns, removed call to List.forEach: >-
    Walls and crates do nothing on their turns.
  StudentWorld.cleanUp, removed call to List.forEach: >-
    cleanUp runs after the last tick, and the next match has a new world.
