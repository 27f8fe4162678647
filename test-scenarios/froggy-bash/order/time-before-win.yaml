title: Shooting the last frog on tick 1500 is too late
rule: world.order
needs: [time.limit, player.touch]
hidden: true
board: |
  x=105 y=136 vx=0 vy=0 r=4
steps:
  # The frog sits too low to touch the player.
  - wait: 1499
  - press: l
    expect: {ended: lost, time: 0}
