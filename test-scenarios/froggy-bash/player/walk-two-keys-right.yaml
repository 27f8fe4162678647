title: D and the right arrow together still make one step a tick
rule: player.walk
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
  - release: a
  - hold: d right
  - wait: 10
    expect: {player: [{x: {min: $(40 + 9 * step), max: $(40 + 10 * step)}}]}
