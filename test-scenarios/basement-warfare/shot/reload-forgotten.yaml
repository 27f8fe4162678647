title: A press during the reload is not remembered
rule: shot.reload
board: |
  ###
  #11
  #11
steps:
  - press: space
    expect: {anyOf: [{bullet: {includes: [{x: {max: 200}}]}}, {ammo-1: {change: {max: -1}}}]}
  - mark: the first shot
  - wait: 3
  - press: space
  - wait: $(2 * reload)
    always: {bullet: {count: {max: 1}}, ammo-1: {change: 0}}
