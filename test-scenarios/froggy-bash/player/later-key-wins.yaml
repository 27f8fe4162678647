title: With both ways held, the later press wins
rule: player.keys
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - wait: 2
  - hold: d
  - wait: 4
    expect: {player: [{x: 108.1}]}
  - release: a d
  - wait: 1
  - hold: d
  - wait: 2
  - hold: a
  - wait: 4
    expect: {player: [{x: 105}]}
