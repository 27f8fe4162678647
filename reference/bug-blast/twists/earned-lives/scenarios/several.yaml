title: One bonus can earn three lives, in the tick of the finish
rule: player.earned-life
options: {levelBonus: $(3 * pointsPerLife + 500)}
mazes:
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
  - wait: 3
  - press: right left up
    sometime: {status: FINISHED_LEVEL, lives: 6}
  - wait: 5
    always: {lives: 6, heard: {got-goodie: 0}}
