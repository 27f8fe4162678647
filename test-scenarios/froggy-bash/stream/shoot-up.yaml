title: The up arrow shoots too, and the stream does not follow the player
rule: stream.shoot
needs: [player.walk]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: d d
  - press: up
    expect: {stream: [{x: 109.35, width: 2.5}]}
  - hold: a
  - wait: 10
    always: {stream: [{x: 109.35, width: 2.5}]}
