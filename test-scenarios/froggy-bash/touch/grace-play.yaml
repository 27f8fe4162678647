title: The player can walk and shoot on tick 1, though a frog is touching it
rule: player.grace
needs: [player.walk, stream.shoot]
board: |
  x=100 y=$(playerY - playerHeight / 2 - 55) vx=0 vy=0 r=60
steps:
  - press: a+l+up
    expect: {player: {count: 1, excludes: [{x: $(playerX)}]}, stream: {count: {min: 1}}}
