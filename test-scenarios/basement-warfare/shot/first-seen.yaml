title: A bullet is first seen one tick's flight from the player's centre
rule: shot.fire
needs: [bullet.flight]
board: |
  ###
  #11
  #11
steps:
  - press: space
    expect: {bullet: [[$(100 + subSteps * straightSubStep), 100]]}
