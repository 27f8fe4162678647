title: A number too long for its field widens it
rule: status.line
options: {levelBonus: 1000000}
start: {lives: 1234}
maze: |
  #@#
  ###
steps:
  - wait: 1
  # The second line allows for a bonus that is lowered before the line is set.
  - expect:
      anyOf:
        - text: "Score: 00000000  Level: 00  Lives: 1234  Bonus: 1000000"
        - text: "Score: 00000000  Level: 00  Lives: 1234  Bonus: 999999"
