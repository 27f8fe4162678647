title: Frogs that just reach the stream's edges are hit, and those just beside it are not
rule: stream.hit
board: |
  x=$(playerX - 2.25) y=30 vx=0 vy=0 r=2
  x=$(playerX + streamWidth + 2.25) y=30 vx=0 vy=0 r=2
  x=$(playerX - 2) y=30 vx=0 vy=0 r=2
  x=$(playerX + streamWidth + 2) y=30 vx=0 vy=0 r=2
steps:
  - until: {frog: {count: {max: 2}}}
    with: l+up
    limit: 200
    expect: {frog: [{x: $(playerX - 2.25)}, {x: $(playerX + streamWidth + 2.25)}]}
