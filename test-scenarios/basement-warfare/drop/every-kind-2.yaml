title: Player 2 collects every kind of drop
rule: drop.pickup
hidden: true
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
  #22ccccc
  #22
  #                          #
steps:
  - until: {anyOf: [{crate: []}, {damage-drop: {includes: [{x: 375}]}}]}
    with: enter
    limit: 1000
    needs: crate.drop
  - expect: {not: &none {ammo-drop: [], health-drop: [], shield-drop: [], speed-drop: [], damage-drop: []}}
  - until: {player-2: [{x: {min: 450}}]}
    with: right
    limit: 700
    needs: player.move
    expect: *none
