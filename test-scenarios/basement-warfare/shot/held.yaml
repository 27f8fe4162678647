title: Holding the shoot key fires only once
rule: shot.fire
board: |
  ###
  #11
  #11
steps:
  - hold: space
  - wait: 30
    always: {bullet: {count: 1}}
