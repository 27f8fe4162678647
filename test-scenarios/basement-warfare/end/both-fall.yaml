title: Two deaths in one tick are a draw, even with overtime on
rule: end.death
needs: [player.facing]
board: |
  #####
  #1122
  #1122
steps:
  - press: left
  - press: space+enter
  - wait: 139
    expect: {ended: false}
  - repeat: 3
    steps: [{press: space+enter}, {wait: 129}]
    expect: {ended: draw}
