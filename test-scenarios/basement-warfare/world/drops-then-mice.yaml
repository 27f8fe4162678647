title: A shield comes in time for the same tick's mouse
rule: world.order
needs: [drop.shield, mouse.bite]
dice: {drop: [62], heading: [left], whim: [1]}
board: |
  ########
  #11c   m
  #11
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 9
  - release: d
  # The mouse runs over the drop, and is at 185 after tick 95.
  - wait: 25
  - press: d
    expect: {health-1: 100, shield-1: 0, player-1: [{variant: untargetable}]}
