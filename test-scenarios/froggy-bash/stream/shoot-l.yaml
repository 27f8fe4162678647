title: L makes a stream whose left edge is at the player's centre
rule: stream.shoot
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 2
    always: {stream: []}
  - press: l
    expect: {stream: [{x: 106.25, width: 2.5}]}
