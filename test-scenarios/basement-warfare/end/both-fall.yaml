title: Two deaths in one tick are a draw, even with overtime on
rule: end.death
needs: [player.facing]
board: |
  #####
  #1122
  #1122
steps:
  - press: left
    expect: {ended: false}
  - repeat: $(3 * ceiling(startHealth / damage))
    steps: [{press: space+enter}, {wait: $(2 * untargetable)}]
    expect: {ended: draw}
