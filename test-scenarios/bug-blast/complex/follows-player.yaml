title: Each step heads for where the player is now
rule: complex.chase
options: {ticksPerSimpleZumiMove: 6, ticksPerComplexZumiMove: 6}
dice: {direction: [down]}
maze: |
  #########
  #   @   #
  #### ####
  #### ####
  ####c####
  #########
steps:
  - until: {complex-zumi: [[4, 2]]}
    limit: 30
  - press: left right right right
  - until: {complex-zumi: {includes: [{y: 4}], excludes: [[4, 4]]}}
    limit: 60
    expect:
      anyOf:
        - {complex-zumi: [[5, 4]], player: [{x: {min: 5}}]}
        - {complex-zumi: [[3, 4]], player: [{x: {max: 3}}]}
