title: The status line follows the bonus as it counts down
rule: status.line
options: {levelBonus: 15}
start: {level: 7, lives: 12}
maze: |
  #@#
  ###
steps:
  # Tick 10 shows 15 - 9.
  - wait: 10
    expect: {text: {matches: "Score: 00000000  Level: 07  Lives: 012  Bonus:      [56]"}}
  - wait: 10
    sometime: {text: "Score: 00000000  Level: 07  Lives: 012  Bonus:      0"}
