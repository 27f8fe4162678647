title: An extra frog comes after the turns, and before the check for a win
rule: world.order
needs: [spicy.frog, player.touch]
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [200]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=105 y=136 vx=0 vy=0 r=4
steps:
  # The frog sits too low to touch the player, and is hit on tick 420.
  - wait: 419
  - press: l
    expect: {ended: false, frog: [[200, 30]]}
  - wait: 1
    expect: {frog: [[201.5, 32.2]]}
