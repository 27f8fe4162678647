title: Bullets pass through each other
rule: bullet.stops
needs: [player.facing]
board: |
  #############
  #11        22
  #11        22
steps:
  # From this far apart, the two overlap at the end of a tick.
  - press: d+left space+enter
  - until: {bullet: [{x: {min: 420}, angle: 0}, {x: {max: 280}, angle: 180}]}
    limit: 50
