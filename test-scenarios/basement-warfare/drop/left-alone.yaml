title: Bullets and mice leave drops where they lie
rule: drop.pickup
needs: [player.facing]
hidden: true
options: {bullets: 99}
dice: {heading: [left], whim: [100], turn: [back]}
diceFor:
  - {sprite: crate, at: [175, 125], dice: {drop: [0]}}
  - {sprite: crate, at: [225, 125], dice: {drop: [$(firstShieldRoll - 2)]}}
  - {sprite: crate, at: [275, 125], dice: {drop: [$(firstSpeedRoll - 2)]}}
  - {sprite: crate, at: [325, 125], dice: {drop: [$(firstDamageRoll - 2)]}}
  - {sprite: crate, at: [375, 125], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  ##########################
  #
  #11ccccc                 m
  #11
  #                          #
steps:
  - until: {player-1: [{y: {max: 135}}]}
    with: w
    limit: 40
    needs: player.move
  - press: d
  - until: {anyOf: [{crate: []}, {damage-drop: {includes: [{x: 375}]}}]}
    with: space
    limit: 1000
    needs: crate.drop
  - wait: $(2 * reload)
  - press: space
  - until: {mouse: [{x: {max: 175}}]}
    limit: 1500
    needs: mouse.walk
    expect:
      ammo-drop: {count: 1}
      health-drop: {count: 1}
      shield-drop: {count: 1}
      speed-drop: {count: 1}
      damage-drop: {count: 1}
