title: The status line shows a Zumi's points on the tick after it pays them
rule: world.order.status
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - press: space up up up right right right
  - until: {score: {min: 1}}
    needs: zumi.score
    limit: $(4 * fuse)
    expect: {text: {matches: '(?i).*Score\D*0+\D.*'}}
  - wait: 1
    expect: {text: {matches: '(?i).*Score\D*0*[1-9].*'}}
