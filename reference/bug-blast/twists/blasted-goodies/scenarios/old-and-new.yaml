title: A sprayer destroys an old goodie, and spares the one that its own kill leaves
rule: goodie.blast
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 1000
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [2, 6], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [4, 6], dice: {direction: [right]}}
maze: |
  #######
  ##   ##
  ##   ##
  ##   ##
  ##   ##
  #s   s#
  ##s@s##
  #s   s#
  ##   ##
  ##   ##
  ##   ##
  ##   ##
  #######
steps:
  - press: space up up up left right right
  - until: {more-sprayers: {includes: [[2, 6], [4, 6]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the second sprayer
  - press: down down space up up up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {more-sprayers: {count: 1, where: {y: 6}}}
  - expect: {anyOf: [{more-sprayers: {includes: [{x: 1}]}}, {more-sprayers: {includes: [{x: 5}]}}]}
