title: Player 1 wins in the tick that takes the last of player 2's health
rule: end.death
options: {bullets: 99}
board: |
  #####
  #1122
  #1122
steps:
  - repeat: $(ceiling(startHealth / damage) - 1)
    steps: [{press: space}, {wait: $(2 * untargetable)}]
    always:
      anyOf: [{health-2: {min: 1}, ended: false}, {health-2: {max: 0}, ended: player-1-won}]
  - until: {not: {ended: false}}
    with: space
    limit: 1200
    always:
      anyOf: [{health-2: {min: 1}, ended: false}, {health-2: {max: 0}, ended: player-1-won}]
    expect: {ended: player-1-won}
