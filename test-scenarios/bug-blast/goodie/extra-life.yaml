title: Each extra life adds one life, and no power
rule: goodie.extra-life
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right]}}
maze: |
  #####
  #   #
  #***#
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #***#
  #   #
  #####
steps:
  - press: space up up up left right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    always: {lives: 3}
  - press: down down down
  - wait: 2
    expect: {lives: 4}
  - press: left left
  - wait: 2
    expect: {lives: 5}
  - press: down down down down
    expect: {anyOf: [{player: [{y: 3}]}, {player: [{y: 9}]}]}
