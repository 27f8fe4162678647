title: After a death the Zumi is back and the exit is hidden until it dies again
rule: level.restart
needs: [spray.zumi, exit.reveal]
options: {probOfGoodieOverall: 100, goodieLifetimeInTicks: 1000}
dice: {direction: [down], goodie-drop: [45], goodie-kind: [45]}
maze: |
  #  e
  #
  ##
  #s@
  ####
steps:
  - press: space up up up right right right
  - until: {exit: [[3, 4]]}
    needs: exit.reveal
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    # The goodie that the Zumi left was never picked up, and goes too.
    expect: {exit: [], simple-zumi: [[1, 1]], walk-through: []}
  - mark: the restart
  # The way to safety crosses the hidden exit.
  - press: space up up up right right right
    always: {exit: [], level: 0}
  - until: {exit: [[3, 4]]}
    limit: $(4 * fuse)
    expect: {heard: {reveal-exit: {min: 1}}}
