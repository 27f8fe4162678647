title: The status line is set before anyone's turn, and the bonus is lowered after
rule: world.order.status
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #####
  #  ##
  #@s #
  #####
steps:
  - press: space
    expect: {text: {matches: '(?i).*Bonus\D*0*1000\s*'}}
  - press: up
    expect: {text: {matches: '(?i).*Bonus\D*0*999\s*'}}
  - press: right
  # The Zumi pays on tick 40, after that tick's line was set.
  - wait: 37
    expect: {score: 100, text: {matches: '(?i).*Score\D*0+\D.*Bonus\D*0*961\s*'}}
  - wait: 1
    expect: {text: {matches: '(?i).*Score\D*0*100\D.*Bonus\D*0*960\s*'}}
