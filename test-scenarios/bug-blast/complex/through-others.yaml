title: Another Zumi and a hidden exit do not block the path, even along the board's top
rule: complex.chase
hidden: true
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2}
dice: {direction: [right]}
diceFor:
  - {sprite: simple-zumi, at: [3, 13], dice: {direction: [up]}}
maze: |
  ###############
  #@ sec#       #
  #######       #
  #             #
  #             #
  #             #
  #             #
  #             #
  #             #
  #             #
  #             #
  #             #
  #             #
  #             #
  ###############
steps:
  - until: {complex-zumi: [{x: {max: 2}}]}
    limit: 30
