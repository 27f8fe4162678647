title: The exit shows at the end of the tick that kills the last Zumi, and works on the next
rule: world.order.exits
dice: {direction: [down], goodie-drop: [50]}
mazes:
  - |
    #####
    # e##
    #@s #
    #####
  - |
    ###
    #@#
    ###
steps:
  - press: space up right
  - wait: 36
    expect: {exit: []}
  - wait: 1
    expect: {exit: [[2, 2]], sounds: {includes: [reveal-exit]}, level: 0}
  - mark: the exit's showing
  # Finishing on tick 41 pays 1000 - 40.
  - wait: 1
    expect: {status: FINISHED_LEVEL, score: {change: 960}}
