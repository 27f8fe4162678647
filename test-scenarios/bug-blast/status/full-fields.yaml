title: A number that fills its field gets no padding
rule: status.line
hidden: true
options: {levelBonus: 654329}
start: {level: 12, lives: 105}
maze: |
  #@#
  ###
steps:
  - wait: 1
    expect: {text: {matches: 'Score: 00000000  Level: 12  Lives: 105  Bonus: 65432\d'}}
