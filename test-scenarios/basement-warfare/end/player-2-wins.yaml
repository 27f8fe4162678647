title: Player 2 wins when player 1 has no health left
rule: end.death
options: {bullets: 99}
board: |
  #####
  #2211
  #2211
steps:
  - repeat: $(ceiling(startHealth / damage) - 1)
    steps: [{press: enter}, {wait: $(2 * untargetable)}]
  - until: {not: {ended: false}}
    with: enter
    limit: 1200
    expect: {ended: player-2-won}
