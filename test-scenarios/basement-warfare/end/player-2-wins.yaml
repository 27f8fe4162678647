title: Player 2 wins when player 1 has no health left
rule: end.death
board: |
  #####
  #2211
  #2211
steps:
  - repeat: $(3 * ceiling(startHealth / damage))
    steps: [{press: enter}, {wait: $(2 * untargetable)}]
    expect: {ended: player-2-won}
