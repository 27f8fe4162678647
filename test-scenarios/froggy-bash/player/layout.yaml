title: The player starts on the floor, and stays there without keys
rule: player.layout
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: &start
      player: [{at: [$(playerX), $(playerY)], width: $(playerWidth), height: $(playerHeight)}]
  - wait: 10
    always: *start
