title: The first tick's status line shows the whole bonus
rule: world.order.status
maze: |
  #@#
  ###
steps:
  - wait: 1
    expect: {text: {matches: '(?i).*Bonus\D*0*1000\s*'}}
