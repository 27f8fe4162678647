title: More sprayers makes the limit maxBoostedSprayers, and does nothing else
rule: goodie.more-sprayers
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  maxBoostedSprayers: 5
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [7, 3], dice: {direction: [up]}}
maze: |
  ###############
  #*     s     *#
  #      @      #
  #*     s     *#
  ###############
steps:
  # Kill both Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  - repeat: 6
    steps:
      - press: space left
    expect:
      anyOf: [{sprayer: {count: 5, where: {y: 1}}}, {sprayer: {count: 5, where: {y: 3}}}]
  # The last step was into a brick.
  - expect: {player: [{x: {min: 2, max: 12}}], lives: 3}
