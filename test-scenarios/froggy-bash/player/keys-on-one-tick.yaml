title: Of walking keys pressed on one tick, the last decides
rule: player.keys
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: a+d
    expect: {player: [{x: 106.55}]}
  - wait: 1
  - press: right+left+m
    expect: {player: [{x: 105}]}
