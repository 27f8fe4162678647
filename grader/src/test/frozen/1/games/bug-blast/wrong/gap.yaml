title: The fuse is short
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - press: space up right
  - {wait: 45, gap: {from: {sprayer: {count: 1}}, to: {sprayer: []}, ticks: {max: 30}}}
