title: Of walking keys pressed on one tick, the last decides
rule: player.keys
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  - wait: 1
  - press: a+d
    expect: {player: [{x: {min: 40}}]}
  - wait: 1
  - press: d+a+m
    expect: {player: [{x: {max: 40}}]}
