title: A second damage drop starts the $(damageTicks) ticks over
rule: drop.damage
hidden: true
dice: {drop: [0]}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
  - {sprite: crate, at: [225, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
  - {sprite: crate, at: [375, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
  - {sprite: crate, at: [425, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  ###########
  #cccc11cccc
  #    11
  #                          #
steps:
  - press: d
  - until: {anyOf: [{damage-drop: {count: 2}}, {crate: {count: 6}}]}
    with: space
    limit: 400
    needs: crate.drop
  - until: {anyOf: [{damage-drop: {count: 1}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: 100
  - until: {anyOf: [{damage-drop: {count: 0}}, {heard: {pickup: 2}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: $(damageTicks - 50)
  - press: space
  - wait: 60
    expect: {anyOf: [{crate: {count: 5}}, {ammo-drop: {count: 1}}]}
  - press: space
  - until: {crate: {includes: [{variant: cracked}]}}
    limit: 30
