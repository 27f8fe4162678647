title: A mouse that runs into a player takes 15 health, once
rule: mouse.bite
needs: [hit.untargetable]
dice: {heading: [left], whim: [1]}
board: |
  ####
  #11m
  #11
steps:
  - wait: 14
    expect: {health-1: 100}
  - wait: 1
    expect: {health-1: 85, player-1: [{variant: untargetable}]}
  - wait: 20
    expect: {health-1: 85, mouse: [[105, 75]]}
