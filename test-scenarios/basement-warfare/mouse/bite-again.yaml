title: A blocked mouse bites too, and again when the player can be hurt
rule: mouse.bite
needs: [mouse.blocked, hit.untargetable]
hidden: true
dice: {heading: [up], whim: [1], turn: [anticlockwise, clockwise]}
board: |
  ####
  #m22
  # 22
steps:
  # The mouse turns from wall to wall, and never leaves its corner.
  - hold: left
  - wait: 10
  - release: left
  - expect: {health-2: 85}
  - wait: 130
    expect: {health-2: 70}
