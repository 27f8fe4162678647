title: The player faces the way it last walked, and stands when no key is held
rule: player.look
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {player: [{variant: standing, mirrored: false}]}
  - press: a
    expect: {player: [{variant: walking, mirrored: true}]}
  - wait: 2
    always: {player: [{variant: standing, mirrored: true}]}
  - press: d
    expect: {player: [{variant: walking, mirrored: false}]}
  - wait: 2
    always: {player: [{variant: standing, mirrored: false}]}
