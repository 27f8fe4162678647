title: A Zumi's points earn a life in the tick that pays them
rule: player.earned-life
options: {levelBonus: $(pointsPerLife - 20)}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
mazes:
  - |
    ####
    #e##
    #@e#
    ####
  - |
    ##
    #s@
    ###
steps:
  - wait: 3
  - press: right
  - until: {level: 1}
    with: up
    needs: exit.finish
    limit: 5
  - mark: the finish
  - press: space up up up right right right
    always: {lives: 3}
  - until: {score: {change: {min: 1}}}
    needs: zumi.score
    limit: $(4 * fuse)
    expect: {lives: 4}
  - wait: 5
    always: {lives: 4}
