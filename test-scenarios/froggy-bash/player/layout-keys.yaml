title: No key changes the player's y or its size
rule: player.layout
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l a a d d up
    always: {player: [{y: $(playerY), width: $(playerWidth), height: $(playerHeight)}]}
