title: Two deaths as time runs out are a draw, and no tie
rule: end.death
needs: [player.facing, end.time]
hidden: true
options: {timer: 8}
board: |
  ###
  #11
  #11
  #22
  #22
  #                          #
steps:
  - press: s+up
  - repeat: $(ceiling(startHealth / damage) - 1)
    steps: [{press: space+enter}, {wait: $(2 * untargetable - 1)}]
  # The fatal bullets take two ticks, and land on the last tick of the timer.
  - wait: $(8 * ticksPerSecond - 3 - (ceiling(startHealth / damage) - 1) * 2 * untargetable)
  - press: space+enter
  - wait: 20
    never: {health-1: {max: 0}, ended: false}
    expect: {ended: draw}
