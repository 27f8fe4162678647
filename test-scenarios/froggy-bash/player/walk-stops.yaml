title: The player stops as soon as the key is released
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
  - release: a
  - wait: 5
    always: {player: [{x: {min: $(40 - step), max: 40}}]}
  - hold: d
  - until: {player: [{x: {min: 50}}]}
    limit: 300
  - release: d
  - wait: 5
    always: {player: [{x: {min: 50, max: $(50 + step)}}]}
