title: A bullet that lands as the bonus ends does the usual damage
rule: drop.damage
needs: [player.blocked]
dice: {drop: [0]}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
  - {sprite: crate, at: [325, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  #########
  #ccc11ccc
  #   11
steps:
  - press: d
  - until: {anyOf: [{damage-drop: {count: 1}}, {crate: {count: 5}}]}
    with: space
    limit: 200
    needs: crate.drop
  - until: {anyOf: [{damage-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: $(2 * reload)
  - press: space
  - wait: 20
    expect: {anyOf: [{crate: {count: 4}}, {ammo-drop: {count: 1}}]}
  # The player walks up to the next crate meanwhile, so that its bullet hits in the tick of the shot.
  - repeat: $(damageTicks - 2 * reload - 22)
    steps: [{press: d}]
  - press: space
  - until: {crate: {includes: [{variant: cracked}]}}
    limit: 10
