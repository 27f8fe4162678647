title: A bullet that clips a corner in one sub-step ends there
rule: bullet.stops
needs: [player.diagonal, player.facing]
board: |
  ####
  #11
  #11#
steps:
  # From (107, 103), only the ninth sub-step overlaps the wall, at (152, 148).
  - press: d s+d+space
  - wait: 2
    gap: {from: {bullet: [[132, 128]]}, to: {bullet: []}, ticks: 1}
