title: Holding the shoot key fires only once
rule: shot.fire
board: |
  ###
  #11
  #11
steps:
  - hold: space
  - wait: 1
    expect: {bullet: {count: 1}}
  - wait: $(3 * reload)
    never: {bullet: {count: {min: 2}}}
