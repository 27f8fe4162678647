title: Each player reloads alone, and an early press is forgotten
rule: shot.reload
hidden: true
board: |
  ###
  #11
  #11
  #22
  #22
steps:
  - press: space enter
    expect: {bullet: {count: 2}}
  - wait: 10
  - press: space+enter
  - wait: 17
    always: {bullet: {count: 2}}
