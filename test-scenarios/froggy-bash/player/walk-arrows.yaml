title: The arrows walk too
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: left
  - until: {player: [{x: {max: 40}}]}
    limit: 300
  - release: left
  - hold: right
  - wait: 10
    expect: {player: [{x: {min: $(40 + 9 * step), max: $(40 + 10 * step)}}]}
  - release: right
  - hold: left
  - wait: 20
    expect: {player: [{x: {min: $(40 - 11 * step), max: $(40 - 10 * step)}}]}
