title: With a chance of 0, even a roll of 0 leaves nothing
rule: goodie.drop
hidden: true
dice: {direction: [down], goodie-drop: [0], goodie-kind: [50]}
# The player waits on an exit. In the next level the chance is 100.
maze: |
  #ee  e
  #
  ##
  #s@  e
  ######
files:
  level01.dat: |
    probOfGoodieOverall=100
    probOfExtraLifeGoodie=0
    probOfWalkThruGoodie=100
    probOfMoreSprayersGoodie=0
    ticksPerSimpleZumiMove=10000
    ticksPerComplexZumiMove=10000
    goodieLifetimeInTicks=40
    levelBonus=1000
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
    ##           e#
    #s@           #
    ###############
steps:
  - press: space up up up right right right
  - until: {level: 1}
    needs: exit.finish
    limit: $(4 * fuse)
    always: {extra-life: [], walk-through: [], more-sprayers: []}
  - press: space up up up right right right
  - until: {walk-through: [[1, 1]]}
    limit: $(4 * fuse)
