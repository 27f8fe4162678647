title: A stream leaves the screen on tick $(ceiling((streamBottom - streamHeight - topLimit) / growth)) of its life
rule: stream.expire
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - wait: $(ceiling((streamBottom - streamHeight - topLimit) / growth) - 2)
    always: {stream: {count: {min: 1}}}
  - wait: 3
    always: {stream: []}
