title: A Simple Zumi under the player still takes its step
rule: goodie.ghost
needs: [zumi.walk]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 1000
  ticksPerSimpleZumiMove: 125
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [2, 1], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [2, 3], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [10, 1], dice: {direction: [right]}}
  - {sprite: simple-zumi, at: [10, 3], dice: {direction: [right]}}
maze: |
  #############
  # s   s   s #
  #     @     #
  # s   s   s #
  #############
steps:
  # Kill two Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  - press: left left left left
  - wait: 3
    always: {anyOf: [{player: [{x: 2}]}, {player: [{x: 10}]}]}
  - until: {simple-zumi: {includes: [[1, 1], [1, 3], [11, 1], [11, 3]]}}
    limit: $(3 * fuse)
    always: {heard: {player-die: 0}}
