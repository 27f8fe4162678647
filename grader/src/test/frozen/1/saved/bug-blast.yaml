title: A game of Bug Blast
seed: 3
start: {level: 0, lives: 3}
files:
  level00.dat: |
    probOfGoodieOverall=0
    probOfExtraLifeGoodie=30
    probOfWalkThruGoodie=30
    probOfMoreSprayersGoodie=40
    ticksPerSimpleZumiMove=1
    ticksPerComplexZumiMove=10000
    goodieLifetimeInTicks=40
    levelBonus=1000
    walkThruLifetimeTicks=200
    boostedSprayerLifetimeTicks=200
    maxBoostedSprayers=4
    complexZumiSearchDistance=5
    
    ###############
    #            e#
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
    #@ s #        #
    ###############
steps:
  - press: space up up
  - wait: 3
