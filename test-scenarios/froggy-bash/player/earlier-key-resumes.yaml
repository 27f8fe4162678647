title: Releasing the later key resumes the earlier one at once
rule: player.keys
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: left
  - wait: 2
  - hold: right
  - wait: 2
  - release: right
  - wait: 1
    expect: {player: [{x: 103.45}]}
  - wait: 3
    expect: {player: [{x: 98.8}]}
