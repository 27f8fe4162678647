title: The third kill of a streak adds twice as much as the second
rule: zumi.streak
dice: {direction: [up], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [7, 6], dice: {direction: [down]}}
maze: |
  #      #      #
  ###    s    ###
  # s    @    s #
  #      s      #
  #      #      #
  #             #
  #             #
  #             #
  #             #
  ###############
steps:
  - press: space right right right right
  - wait: $(streakTicks - 10)
  - press: space up up up up
  - until: {heard: {enemy-die: {min: 3}}}
    needs: zumi.score
    limit: $(4 * fuse)
  # The Zumi's own points belong to another rule, so they may be out by half.
  - expect:
      score:
        min: $(3 * streakPoints + 3 * floor(simplePoints / 2) - 3)
        max: $(3 * streakPoints + 3 * ceiling(3 * simplePoints / 2) + 3)
