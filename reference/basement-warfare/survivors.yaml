# What "playmark audit" finds that no player could see, each with the reason.
mutants:
  Crate.takeHit, changed conditional boundary: >-
    Hits of 50 or 100 never leave a crate of 80 with exactly 0.
  StudentWorld.cleanUp, removed conditional - replaced equality check with false: >-
    cleanUp runs after the last tick, and the next match has a new world.
  StudentWorld.cleanUp, removed call to List.forEach: >-
    The same: nothing is seen after cleanUp.
  StudentWorld.cleanUp, removed call to StudentWorld.forgetTheDead: >-
    The same: nothing is seen after cleanUp.
