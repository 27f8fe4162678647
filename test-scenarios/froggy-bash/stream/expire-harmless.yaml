title: A stream hits nothing on the tick on which it expires
rule: stream.expire
hidden: true
board: |
  x=100 y=$(-60 - gravity / 2 * ceiling((streamBottom - streamHeight - topLimit) / growth) * ceiling((streamBottom - streamHeight - topLimit) / growth)) vx=0 vy=0 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # The wide frog's lowest point falls into the room on the tick on which the stream expires.
  - press: l+up
  - wait: $(ceiling((streamBottom - streamHeight - topLimit) / growth))
    always: {frog: {count: 2}}
  # The next stream does hit it.
  - until: {anyOf: [{frog: {excludes: [{x: 100}]}}, {frog: {count: {min: 3}}}]}
    with: l+up
    limit: 900
    needs: stream.hit
