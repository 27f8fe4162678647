title: A crate rolls once, when it is destroyed
rule: crate.drop
dice: {drop: [$(firstShieldRoll - 2), 0, 0, 0]}
board: |
  ####
  #11c
  #11
steps:
  - until: {anyOf: [{crate: []}, {health-drop: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.damage
    expect: {health-drop: [[175, 75]], ammo-drop: []}
  - wait: 3
    always: {health-drop: {count: 1}, ammo-drop: []}
