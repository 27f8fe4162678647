title: A new streak counts from its own first kill
rule: zumi.streak
hidden: true
dice: {direction: [up], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 1], dice: {direction: [down]}}
  - {sprite: simple-zumi, at: [7, 1], dice: {direction: [down]}}
  - {sprite: simple-zumi, at: [11, 1], dice: {direction: [down]}}
maze: |
  ###############
  #  s   s   s  #
  #      @      #
  #  s   s   s  #
  ###############
steps:
  - press: space right right right right
  - wait: $(2 * streakTicks)
  - press: space left left left left
  - until: {heard: {enemy-die: {min: 4}}}
    needs: zumi.score
    limit: $(4 * fuse)
  # The Zumi's own points belong to another rule, so they may be out by half.
  - expect:
      score:
        min: $(2 * streakPoints + 4 * floor(simplePoints / 2) - 4)
        max: $(2 * streakPoints + 4 * ceiling(3 * simplePoints / 2) + 4)
