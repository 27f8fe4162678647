title: A kill $(streakTicks) ticks after the last continues the streak
rule: zumi.streak
dice: {direction: [up], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #      #      #
  ###    s    ###
  # s    @    s #
  #             #
  #      #      #
  #             #
  #             #
  #             #
  #             #
  ###############
steps:
  - press: space right right right right
  - wait: $(streakTicks - 5)
  - press: space up up up up
  - until: {heard: {enemy-die: {min: 2}}}
    needs: zumi.score
    limit: $(4 * fuse)
  # The Zumi's own points belong to another rule, so they may be out by half.
  - expect:
      score:
        min: $(streakPoints + 2 * floor(simplePoints / 2) - 2)
        max: $(streakPoints + 2 * ceiling(3 * simplePoints / 2) + 2)
