title: The first tick sets the status line, and init does not
rule: status.line
maze: |
  #@#
  ###
steps:
  - expect: {text: ""}
  - wait: 1
    expect: {text: {contains: Score}}
