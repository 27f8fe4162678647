title: The player starts on the floor, and stays there without keys
rule: player.layout
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {player: [{at: [105, 129.375], width: 10, height: 18.75}]}
  - wait: 10
    always: {player: [{at: [105, 129.375], width: 10, height: 18.75}]}
