title: Two deaths as time runs out are a draw, and no tie
rule: end.death
needs: [player.facing, end.time, world.order]
hidden: true
options: {timer: 3}
board: |
  #####
  #1122
  #1122
steps:
  - press: left space+enter
  - wait: 175
  - press: space+enter
  - wait: 2
    expect: {ended: draw}
