title: A stream hits where it was shot from
rule: stream.hit
board: |
  x=36 y=24 vx=0 vy=-3 r=36
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - until: {player: [{x: {max: 65}}]}
    limit: 300
    needs: player.walk
  - release: a
  - expect: {frog: {count: 2}}
  - until: {anyOf: [{frog: {excludes: [{x: 36}]}}, {frog: {count: {min: 3}}}]}
    with: l+up
    limit: 300
