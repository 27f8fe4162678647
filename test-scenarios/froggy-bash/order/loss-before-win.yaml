title: A last frog that kills the player as it is hit makes a loss
rule: world.order
needs: [player.touch]
board: |
  x=105 y=100 vx=0 vy=-6.5 r=4
steps:
  - wait: 59
  - press: l
  # On tick 67 the frog comes down on both the player and the stream. The time drops on that tick too.
  - wait: 7
    expect: {ended: lost, time: 1433}
