title: The step that would reach the right wall is refused
rule: player.walls
board: |
  x=20 y=125 vx=0 vy=0 r=10
steps:
  - hold: d
  # 122 steps fit. The next would end at 295.65.
  - wait: 122
    expect: {player: [{x: 294.1}]}
  - wait: 3
    always: {player: [{x: 294.1}]}
