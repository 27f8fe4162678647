title: The step that would reach the left wall is refused
rule: player.walls
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  # 64 steps fit. The next would end at 4.25.
  - wait: 64
    expect: {player: [{x: 5.8}]}
  - wait: 3
    always: {player: [{x: 5.8}]}
  - release: a
  - press: d
    expect: {player: [{x: 7.35}]}
