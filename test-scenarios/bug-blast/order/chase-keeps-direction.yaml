title: A chase leaves the Zumi's own direction as it was
rule: world.order.direction
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2, complexZumiSearchDistance: 2}
dice: {direction: [up, left]}
maze: |
  #######
  #### ##
  #  c  #
  #### ##
  #@   ##
  #######
steps:
  # One step of the chase takes the Zumi out of range, and it still faces up.
  - until: {complex-zumi: [[4, 3]]}
    needs: complex.chase
    limit: 20
  - until: {complex-zumi: {excludes: [[4, 3]]}}
    limit: 20
    expect: {complex-zumi: [[4, 4]]}
