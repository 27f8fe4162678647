title: A stream grows by $(growth) a tick from the tick of the shot, and its bottom stays still
rule: stream.grow
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
    expect: {stream: {includes: [{y: $(streamBottom - (streamHeight + growth) / 2), height: $(streamHeight + growth)}]}}
  - wait: 1
    expect: {stream: {includes: [{y: $(streamBottom - (streamHeight + 2 * growth) / 2), height: $(streamHeight + 2 * growth)}]}}
  - wait: 28
    expect: {stream: {includes: [{y: $(streamBottom - (streamHeight + 30 * growth) / 2), height: $(streamHeight + 30 * growth)}]}}
