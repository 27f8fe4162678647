title: With a damage drop, one hit destroys a crate
rule: drop.damage
dice: {drop: [0]}
diceFor:
  - {sprite: crate, at: [125, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
  - {sprite: crate, at: [275, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  #######
  #cc11cc
  #  11
steps:
  - press: d
  - until: {anyOf: [{damage-drop: {count: 1}}, {crate: {count: 3}}]}
    with: space
    limit: 200
    needs: crate.drop
  - until: {anyOf: [{damage-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: $(2 * reload)
  - press: space
  - until: {anyOf: [{crate: {count: 2}}, {ammo-drop: {count: 1}}]}
    limit: 30
