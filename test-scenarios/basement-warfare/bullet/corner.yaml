title: A bullet that clips a corner in one sub-step ends there
rule: bullet.stops
needs: [player.facing]
board: |
  ####
  #11
  #11#
steps:
  # The first step puts the line of fire just across the wall's bottom-left corner.
  - press: d s+d+space
  - within: 1
    expect: {bullet: [[{min: 110}, {min: 110}]]}
  - wait: 10
    never: {bullet: {includes: [{y: {min: 153}}]}}
