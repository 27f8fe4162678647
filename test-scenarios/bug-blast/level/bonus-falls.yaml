title: The bonus falls by 1 a tick, whether or not a key is pressed
rule: level.bonus
mazes:
  - |
    #####
    #@ e#
    #####
  - |
    #@#
    ###
steps:
  - wait: 20
  - repeat: 5
    steps:
      - press: right left
  - press: right right
  # Finishing on tick 32 pays 1000 - 31.
  - wait: 2
    expect: {level: 1, score: {min: 967, max: 970}}
