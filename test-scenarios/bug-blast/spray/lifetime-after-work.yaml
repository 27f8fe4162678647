title: Spray stays when it destroys a brick or kills a Complex Zumi
rule: spray.lifetime
needs: [spray.bricks, goodie.drop, complex.wander]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  complexZumiSearchDistance: 0
dice: {direction: [right], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #   #
  #   #
  #   #
  #*@c#
  #   #
  #   #
  #   #
  #####
steps:
  - press: space down down down up up up up up up right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(sprayLifetime - 2)
    expect: {spray: {includes: [[3, 4], [1, 4]]}}
  - wait: 2
    expect: {anyOf: [{more-sprayers: [[3, 4]]}, {complex-zumi: []}]}
