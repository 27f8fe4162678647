title: Player 1's bullet is the older and breaks the crate, and the newer flies on
rule: world.order.bullets
needs: [player.facing]
dice: {drop: [0]}
board: |
  ########
  #11 c 22
  #11   22
steps:
  - press: d+left
  - repeat: $(ceiling(crateHealth / damage) - 1)
    steps: [{press: space}, {wait: $(2 * reload)}]
  - press: enter+space
  - until: {anyOf: [{crate: []}, {ammo-drop: {count: 1}}]}
    limit: 30
    needs: crate.damage
    expect: {bullet: {includes: [{x: {max: 260}, angle: 180}]}}
  - until: {bullet: {includes: [{x: {max: 199}, angle: 180}]}}
    limit: 10
