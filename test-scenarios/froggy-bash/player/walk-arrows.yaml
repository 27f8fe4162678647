title: The arrows walk too, and a tap is one step
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: left
    expect: {player: [{x: 103.45}]}
  - wait: 2
    always: {player: [{x: 103.45}]}
  - hold: right
  - wait: 5
    expect: {player: [{x: 111.2}]}
