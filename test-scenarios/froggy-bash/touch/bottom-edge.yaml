title: A lowest point below the player's box does not kill, and one on its bottom does
rule: player.touch
needs: [frog.floor]
board: |
  x=105 y=129 vx=0 vy=0 r=10
  x=190 y=128.75 vx=-1 vy=0 r=10
steps:
  # The first frog overlaps the player throughout, but its lowest point is at 139. The second's is at 138.75.
  - wait: 69
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
