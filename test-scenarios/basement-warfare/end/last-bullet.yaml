title: The very last bullet can still win the match
rule: end.ammo
needs: [end.death]
hidden: true
options: {bullets: 2, overtime: false}
board: |
  #####
  #1122
  #1122
steps:
  - repeat: 2
    steps: [{press: enter}, {wait: 29}]
  - press: space
  - wait: 139
    expect: {ended: false}
  - repeat: 3
    steps: [{press: space}, {wait: 129}]
    expect: {ended: player-1-won}
