title: Shooting the last frog on tick $(timeLimit) is too late
rule: world.order.ending
needs: [frog.floor]
hidden: true
dice: {spawn-chance: [99]}
board: |
  x=$(playerX) y=$(streamBottom - 2.5) vx=0 vy=0 r=1
steps:
  # The frog sits too low to touch the player.
  - wait: $(timeLimit - 1)
    always: {ended: false}
  - press: l+up
    expect: {ended: lost, time: 0}
