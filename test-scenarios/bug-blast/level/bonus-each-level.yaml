title: Each level pays the bonus in its own file, on top of the score so far
rule: level.bonus
hidden: true
options: {levelBonus: 300}
maze: |
  #####
  #@ e#
  #####
files:
  level01.dat: |
    probOfGoodieOverall=0
    probOfExtraLifeGoodie=30
    probOfWalkThruGoodie=30
    probOfMoreSprayersGoodie=40
    ticksPerSimpleZumiMove=10000
    ticksPerComplexZumiMove=10000
    goodieLifetimeInTicks=40
    levelBonus=5000
    walkThruLifetimeTicks=200
    boostedSprayerLifetimeTicks=200
    maxBoostedSprayers=4
    complexZumiSearchDistance=5

    ###############
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #@ e          #
    ###############
steps:
  - wait: 10
  - press: right right
  # Finishing on tick 12 pays 300 - 11.
  - wait: 2
    expect: {level: 1, score: {min: 287, max: 290}}
  - mark: the first finish
  - press: right right
  # Tick 16 is the second level's 4th, which pays 5000 - 3. There is no third level, so the game is won.
  - wait: 2
    expect: {level: 2, score: {change: {min: 4995, max: 4998}}, ended: won}
