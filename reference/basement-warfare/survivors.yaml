# What "playmark audit" finds that no player could see, each with the reason.
mutants:
  Crate.takeHit, changed conditional boundary: >-
    No hits, with or without the bonus, leave a crate of 80 with exactly 0.
  StudentWorld.giveTurns, removed call to List.forEach: >-
    Walls and crates do nothing on their turns.
  StudentWorld.cleanUp, removed call to List.forEach: >-
    cleanUp runs after the last tick, and the next match has a new world.
slips:
  straightFactor = 1.413: &rounded >-
    Both speeds still round to the same steps.
  straightFactor = 1.415: *rounded
  crateHealth = 79: &hits >-
    It still takes two hits, or one with the bonus.
  crateHealth = 81: *hits
spills:
  firstShieldRoll = 82: &no-shields >-
    No roll gives a shield, and a drop is the only way to get one, so every scenario about shields fails.
  firstSpeedRoll = 35: *no-shields
  firstSpeedRoll = 105: >-
    No roll gives speed or damage, and the two rules for those drops are worth 4 points by themselves.
