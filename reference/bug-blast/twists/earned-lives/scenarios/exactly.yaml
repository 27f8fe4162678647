title: A score of exactly $(pointsPerLife) earns a life
rule: player.earned-life
options: {levelBonus: $(pointsPerLife + 3)}
mazes:
  - |
    ####
    #e##
    #@e#
    ####
  - |
    ####
    #e##
    #@e#
    ####
  - |
    ###
    #@#
    ###
steps:
  # A finish on tick 4 pays 3 less than the bonus.
  - wait: 3
  - press: right left
  - until: {level: 1}
    with: up
    needs: exit.finish
    limit: 5
    expect:
      anyOf:
        - {score: {min: $(pointsPerLife)}, lives: 4}
        - {score: {max: $(pointsPerLife - 1)}, lives: 3}
  - wait: 3
  - press: right left
  - until: {level: 2}
    with: up
    needs: exit.finish
    limit: 5
    expect: {lives: {min: 4, max: 5}}
