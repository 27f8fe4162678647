title: The bonus falls by 1 a tick, whether or not a key is pressed
rule: level.bonus
mazes:
  - |
    #####
    ## ##
    #e@e#
    ## ##
    #####
  - |
    ###
    #@#
    ###
steps:
  - wait: 20
  - repeat: 5
    steps:
      - press: up down
  - press: right
  - until: {level: 1}
    with: left
    needs: exit.finish
    limit: 5
    expect: {score: {min: 968, max: 971}} # 1000 - 30
