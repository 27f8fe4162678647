title: A goodie with a lifetime of 0 does not stay
rule: goodie.lifetime
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
# The player waits beside the exits. In the next level the lifetime is 40.
maze: |
  #eeeee
  #     e
  ##    e
  ##    e
  #s@   e
  #######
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
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
  - wait: 3
    expect: {walk-through: []}
  - press: up
  - until: {level: 1}
    with: right
    needs: exit.finish
    limit: 5
  - press: space up up up right right right
  - until: {walk-through: [[1, 1]]}
    needs: goodie.drop
    limit: $(4 * fuse)
