title: $(ceiling(crateHealth / damage)) hits destroy a crate, which leaves the screen at once
rule: crate.damage
dice: {drop: [0]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: $(ceiling(crateHealth / damage) - 1)
    steps: [{press: space}, {wait: $(2 * reload)}]
    always: {crate: {count: 1}}
  - press: space
  - until: {anyOf: [{crate: []}, {ammo-drop: {count: 1}}]}
    limit: 30
    expect: {crate: []}
