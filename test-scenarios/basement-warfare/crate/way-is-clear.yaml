title: A destroyed crate stops no bullet and no player
rule: crate.damage
hidden: true
dice: {drop: [95]}
board: |
  ####
  #22c
  #22
steps:
  - repeat: 2
    steps: [{press: enter}, {wait: 29}]
  - press: enter
  - hold: right
  - wait: 20
    expect: {player-2: [[180, 100]], bullet: {count: 1}}
