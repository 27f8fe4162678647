title: A player with no health left collects nothing
rule: drop.pickup
needs: [end.death, world.order]
hidden: true
dice: {drop: [47]}
board: |
  ######
  #2211c
  #2211
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - press: enter
  - wait: 130
  - hold: d
  - wait: 9
  - release: d
  # The last step and the fatal hit fall on one tick.
  - press: enter
  - wait: 2
  - press: d
    expect: {health-1: 0, ended: player-2-won}
