title: With walk-through, the player can stand on a Simple Zumi and walk on
rule: goodie.ghost
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [2, 3], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [10, 3], dice: {direction: [up]}}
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
  - press: left
    expect: {anyOf: [{player: [{x: 1}]}, {player: [{x: 11}]}]}
  - expect: {simple-zumi: {count: {min: 4}}, heard: {player-die: 0}}
