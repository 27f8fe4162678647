title: The status line has the exact gaps and padding
rule: status.line
maze: |
  #@#
  ###
steps:
  - wait: 1
  # The second line allows for a bonus that is lowered before the line is set.
  - expect:
      anyOf:
        - text: "Score: 00000000  Level: 00  Lives: 003  Bonus:   1000"
        - text: "Score: 00000000  Level: 00  Lives: 003  Bonus:    999"
