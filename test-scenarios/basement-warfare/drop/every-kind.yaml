title: Player 1 collects every kind of drop
rule: drop.pickup
options: {bullets: 99}
diceFor:
  - {sprite: crate, at: [175, 125], dice: {drop: [0]}}
  - {sprite: crate, at: [225, 125], dice: {drop: [$(firstShieldRoll - 2)]}}
  - {sprite: crate, at: [275, 125], dice: {drop: [$(firstSpeedRoll - 2)]}}
  - {sprite: crate, at: [325, 125], dice: {drop: [$(firstDamageRoll - 2)]}}
  - {sprite: crate, at: [375, 125], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  ########
  #
  #11ccccc
  #11
steps:
  - until: {anyOf: [{crate: []}, {damage-drop: {includes: [{x: 375}]}}]}
    with: space
    limit: 1000
    needs: crate.drop
  - expect: {not: &none {ammo-drop: [], health-drop: [], shield-drop: [], speed-drop: [], damage-drop: []}}
  - until: {player-1: [{x: {min: 450}}]}
    with: d
    limit: 700
    needs: player.move
    expect: *none
