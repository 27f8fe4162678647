title: A damage drop does nothing for the collector's rival
rule: drop.damage
hidden: true
dice: {drop: [0]}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [$(firstEmptyRoll - 2)]}}
board: |
  #####
  #11cc
  #11
  #22c
  #22
  #                          #
steps:
  - until: {anyOf: [{damage-drop: {count: 1}}, {crate: {count: 2}}]}
    with: space
    limit: 200
    needs: crate.drop
  - until: {anyOf: [{damage-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: $(2 * reload)
  - press: space
  - until: {anyOf: [{crate: {count: 1}}, {ammo-drop: {count: 1}}]}
    limit: 30
  - press: enter
  - until: {crate: {includes: [{y: 175, variant: cracked}]}}
    limit: 30
