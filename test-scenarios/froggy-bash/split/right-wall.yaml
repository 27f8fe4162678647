title: A child that would start beyond the right wall starts against it
rule: frog.clamp
hidden: true
board: |
  x=$(roomWidth - 36) y=-56 vx=0 vy=0 r=36
  x=10 y=125 vx=0 vy=0 r=10
steps:
  - hold: d
  - until: {player: [{x: {min: $(roomWidth - 85)}}]}
    limit: 300
    needs: player.walk
  - release: d
  # The player waits beside the frog, and walks under it as it rises.
  - until: {frog: {includes: [{x: {min: 100}, y: {min: 25}}]}}
    limit: 200
    needs: frog.flight
  - until: {frog: {includes: [{x: {min: 100}, y: {max: 20}}]}}
    limit: 200
    needs: frog.floor
  - hold: d
  - until: {player: [{x: {min: $(roomWidth - 68)}}]}
    limit: 300
    needs: player.walk
  - release: d
  - until: {frog: {count: {min: 3}}}
    with: l+up
    limit: 300
    needs: frog.split
    expect:
      frog: {includes: [{x: {min: $(roomWidth - 36 / shrinkage - 0.5), max: $(roomWidth - 36 / shrinkage + 0.5)}}]}
