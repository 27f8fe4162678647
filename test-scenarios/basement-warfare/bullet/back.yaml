title: Bullets fly left and up at the same speed
rule: bullet.flight
needs: [player.facing]
board: |
  #############
  #
  #
  #
  #
  #
  #    11    22
  #    11    22
steps:
  # A step there and a step back turn a player where it stands.
  - press: d+down a+up
  - press: space+enter
  - wait: 2
  - within: 1
    expect: {bullet: [[$(300 - 3 * subSteps * straightSubStep), 350], [600, $(350 - 3 * subSteps * straightSubStep)]]}
