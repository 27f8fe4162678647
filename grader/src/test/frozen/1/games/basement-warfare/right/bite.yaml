title: A mouse that runs into a player takes 15 health
rule: frozen.right
diceFor: [{sprite: mouse, at: [175, 75], dice: {heading: [left]}}]
dice: {whim: [1]}
board: |
  ####
  #11m
  #11
steps:
  - wait: 15
    expect: {health-1: {change: -15}, player-1: [{variant: untargetable}]}
