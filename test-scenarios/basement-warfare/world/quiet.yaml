title: Locking, walking and bumping into a wall make no sound, but a shot does
rule: world.sounds
board: |
  ####
  #22#
  #22#
steps:
  - press: backslash
    expect: {sounds: []}
  - repeat: 50
    steps: [{press: right}]
    always: {sounds: []}
  - press: enter
    expect: {sounds: {includes: [fire]}}
