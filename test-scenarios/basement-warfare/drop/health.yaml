title: A health drop gives 25 health, even beyond 100
rule: drop.health
dice: {drop: [47]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 14
  - release: d
  - expect: {health-1: 125, health-2: 100}
