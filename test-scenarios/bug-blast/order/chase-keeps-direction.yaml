title: A chase leaves the Zumi's own direction as it was
rule: world.order.direction
options: {ticksPerSimpleZumiMove: 6, ticksPerComplexZumiMove: 6, complexZumiSearchDistance: 2}
dice: {direction: [up, down]}
maze: |
  ########
  #      #
  #   @ c#
  ########
steps:
  - wait: 7
    expect: {complex-zumi: [[5, 1]]}
  # Out of range by tick 12, the player is no longer chased, and the Zumi still faces up.
  - press: left left
  - wait: 5
    expect: {complex-zumi: [[5, 2]], lives: 3}
