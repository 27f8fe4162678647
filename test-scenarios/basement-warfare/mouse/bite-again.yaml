title: A blocked mouse bites too, and again when the player can be hurt
rule: mouse.bite
needs: [mouse.blocked, player.move]
hidden: true
dice: {heading: [up], whim: [100], turn: [anticlockwise, clockwise]}
board: |
  ####
  #m22
  # 22
  #                          #
steps:
  # The mouse turns from wall to wall, and never leaves its corner.
  - wait: 1
  - mark: the start
  - until: {health-2: {change: {max: -1}}}
    with: left
    limit: 100
  - mark: the first bite
  - until: {health-2: {change: {max: -1}}}
    limit: $(3 * untargetable)
    expect: {health-2: {change: -$(bite)}, mouse: [[75, 75]]}
