title: The mice leave as overtime begins, and bullets fly on
rule: overtime.start
needs: [mouse.walk, shot.fire]
options: {timer: 1}
dice: {heading: [left], whim: [1]}
board: |
  ######
  #11  m
  #11
  #
  #    m
steps:
  - wait: 58
  - press: space
    expect: {mouse: {count: 2}}
  # Had it stayed, the upper mouse would bite on tick 61.
  - hold: d
  - wait: 5
    always: {mouse: [], bullet: {count: 1}, ended: false}
