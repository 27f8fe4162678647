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
  - press: enter
  - wait: 56
  - press: space
  - wait: 2
    expect: {ended: player-1-won}
