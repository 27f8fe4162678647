title: The damage is still raised with one tick left
rule: drop.damage
needs: [player.blocked]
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
  # The player walks up to the next crate meanwhile, so that its bullet hits in the tick of the shot.
  - repeat: $(damageTicks - 2)
    steps: [{press: d}]
  - press: space
  - until: {anyOf: [{crate: {count: 2}}, {ammo-drop: {count: 1}}]}
    limit: 10
