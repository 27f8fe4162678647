title: A refused step leaves the player exactly where the last whole step put it
rule: player.walls
hidden: true
board: |
  x=150 y=-100000 vx=0 vy=0 r=10
steps:
  - hold: a
  - wait: $(ceiling(playerX / step) + 5)
    expect: {player: [{x: $(playerX - step * (ceiling((playerX - wallGap) / step) - 1))}]}
  - release: a
  - hold: d
  - wait: $(ceiling(roomWidth / step) + 5)
    expect: {player: [{x: $(playerX + step * (ceiling((roomWidth - wallGap - playerX) / step) - 1))}]}
