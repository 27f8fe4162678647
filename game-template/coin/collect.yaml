title: A coin gives $(coinPoints) points, once
rule: coin.collect
maze: |
  #####
  #@cc#
  #####
steps:
  - press: right space space
    always: {score: $(coinPoints), player: [[2, 1]], coin: [[3, 1]], heard: {got-coin: 1}}
