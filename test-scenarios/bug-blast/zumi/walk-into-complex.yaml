title: The player is safe beside a Complex Zumi, and dies on its square
rule: zumi.touch
needs: [complex.wander]
hidden: true
options: {complexZumiSearchDistance: 0}
dice: {direction: [right]}
maze: |
  ####
  #c##
  #@c#
  ####
steps:
  - wait: 5
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - press: right
  - until: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    with: up
    limit: 3
