title: A and the left arrow together still make one step a tick
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a left
  - until: {player: [{x: {max: 40}}]}
    limit: 300
  - wait: 10
    expect: {player: [{x: {min: $(40 - 11 * step), max: $(40 - 10 * step)}}]}
