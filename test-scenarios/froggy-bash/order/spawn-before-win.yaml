title: An extra frog comes before the check for a win
rule: world.order.spicy
needs: [stream.hit, frog.floor, player.touch]
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=40 y=$(streamBottom - 2.5) vx=0 vy=0 r=1
steps:
  # The frog sits too low to touch the player, and is hit on the tick of the roll.
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  - until: {time: $(timeLimit - spawnPeriod + 1)}
    limit: $(spawnPeriod)
    needs: time.count
  - press: l+up
    expect: {ended: false, frog: [{x: {min: 50}}]}
