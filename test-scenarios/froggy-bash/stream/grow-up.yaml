title: A later stream, from the up arrow, grows in just the same way
rule: stream.grow
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 3
  - press: up
    expect: {stream: {includes: [{y: $(streamBottom - (streamHeight + growth) / 2), height: $(streamHeight + growth)}]}}
  - wait: 9
    expect: {stream: {includes: [{y: $(streamBottom - (streamHeight + 10 * growth) / 2), height: $(streamHeight + 10 * growth)}]}}
