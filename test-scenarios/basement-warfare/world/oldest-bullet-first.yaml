title: The older bullet breaks the crate, and the newer flies on
rule: world.order
needs: [crate.damage, player.facing]
hidden: true
dice: {drop: [95]}
board: |
  ######
  #11c22
  #11 22
steps:
  - press: left space
  - wait: 29
  - press: enter+space
  - wait: 1
    expect: {crate: [], bullet: [{at: [176, 100], angle: 180}]}
