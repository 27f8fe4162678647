title: A lowest point exactly at the stream's top is hit
rule: stream.hit
needs: [frog.floor, player.grace]
hidden: true
board: |
  x=105 y=131.75 vx=0 vy=0 r=4
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 2}}
  - press: l
    expect: {frog: [{width: 20}], stream: []}
