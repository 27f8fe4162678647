title: Two deaths in one tick are a draw, even with overtime on
rule: end.death
needs: [player.facing]
options: {bullets: 99}
board: |
  #####
  #1122
  #1122
steps:
  - press: left
    expect: {ended: false}
  - repeat: $(ceiling(startHealth / damage) - 1)
    steps: [{press: space+enter}, {wait: $(2 * untargetable)}]
  - until: {not: {ended: false}}
    with: space+enter
    limit: 1200
    expect: {ended: draw}
