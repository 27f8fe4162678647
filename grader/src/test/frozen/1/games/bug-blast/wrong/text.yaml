title: A pattern need not match the whole line
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - {wait: 1, expect: {text: {matches: Score}}}
