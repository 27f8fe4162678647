title: A tap is one step
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
  - release: a
  - wait: 1
  - press: d
  - wait: 3
    always: {player: [{x: {min: 40, max: $(40 + step)}}]}
