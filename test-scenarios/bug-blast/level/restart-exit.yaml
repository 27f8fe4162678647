title: After a death the Zumi is back and the exit is hidden until it dies again
rule: level.restart
needs: [spray.zumi, exit.reveal]
options: {probOfGoodieOverall: 100, goodieLifetimeInTicks: 200}
dice: {goodie-drop: [50], goodie-kind: [45]}
maze: |
  #####
  #  e#
  #@s##
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {exit: [[3, 2]]}
  - press: space left
  - wait: 43
    sometime: {status: PLAYER_DIED}
  # The goodie that the Zumi left was never picked up, and goes too.
  - expect: {exit: [], simple-zumi: [[2, 1]], walk-through: []}
  - mark: the restart
  # The player steps on the hidden exit and off again.
  - press: space up right right
  - wait: 2
  - press: left
    expect: {exit: [], level: 0, player: [[2, 2]]}
  - wait: 39
    expect: {exit: [[3, 2]], heard: {reveal-exit: {min: 1}}}
