title: After a shot on tick 1, the next can be on tick 25
rule: shot.reload
board: |
  ###
  #11
  #11
steps:
  - press: space
  - wait: 22
  - press: space
    expect: {bullet: {count: 1}}
  - press: space
    expect: {bullet: {count: 2}}
