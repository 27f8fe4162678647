title: A key that is not for walking does not interrupt a walk
rule: player.keys
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  - hold: d
  - press: m
    expect: {player: [{x: {min: 40}}]}
  - release: d
  - hold: a
  - press: l
    expect: {player: [{x: {max: 40}}]}
  - until: {player: [{x: {max: 30}}]}
    limit: 300
