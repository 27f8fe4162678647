title: A bullet passes through a mouse
rule: bullet.stops
needs: [mouse.walk]
hidden: true
dice: {heading: [right], whim: [100]}
board: |
  #######
  #11   m
  #11
  #                          #
steps:
  - press: space
  - until: {bullet: [{x: {min: 600}}]}
    limit: 80
    always: {mouse: {count: 1}}
