title: When time and bullets run out together, the healthier player wins
rule: end.ammo
needs: [end.time, hit.damage]
hidden: true
options: {timer: 1, bullets: 1, overtime: false}
board: |
  #####
  #1122
  #1122
steps:
  # Player 1 hits on tick 3. Player 2's bullet reaches the far wall on tick 60.
  - press: space
  - wait: 26
  - press: enter
  - wait: 31
    expect: {bullet: {count: 1}}
  - wait: 1
    expect: {ended: player-1-won}
