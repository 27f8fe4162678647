title: One of two false things holds
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - expect: {anyOf: [{lives: 1}, {not: {score: 0}}]}
