title: Each level pays the bonus in its own file, on top of the score so far
rule: level.bonus
hidden: true
options: {levelBonus: 300}
mazes:
  - |
    ####
    #e##
    #@e#
    ####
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
    #e#           #
    #@e           #
    ###############
steps:
  - wait: 10
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {score: {min: 288, max: 291}} # 300 - 10
  - mark: the first finish
  - wait: 3
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {score: {change: {min: 4993, max: 4998}}, not: {ended: false}} # 5000 - 4
