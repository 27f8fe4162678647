title: Two sprayers can be out at once, but not three
rule: sprayer.limit
maze: |
  #@   #
  ######
steps:
  - press: space right space
    expect: {sprayer: [[1, 1], [2, 1]]}
  - press: right space right space
    always: {sprayer: [[1, 1], [2, 1]]}
