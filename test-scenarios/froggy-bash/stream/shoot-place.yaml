title: With either key, the stream's left edge is at the player's centre
rule: stream.shoot
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
    expect: &place {stream: {includes: [{x: $(playerX + streamWidth / 2), width: $(streamWidth)}]}}
  - wait: 10
    always: *place
  - until: {stream: []}
    limit: 200
    needs: stream.expire
  - press: up
    expect: *place
