title: Two keys for the same way still make one step a tick
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a left
  - wait: 4
    expect: {player: [{x: 98.8}]}
  - release: left
  - wait: 2
    expect: {player: [{x: 95.7}]}
