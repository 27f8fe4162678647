title: A dead Zumi leaves the screen and harms nobody
rule: world.dead
needs: [spray.zumi]
maze: |
  ####
  #  #
  #@s#
  ####
steps:
  - press: space up right
  - wait: 45
    sometime: {spray: {includes: [[2, 1]]}}
  - press: down
  - wait: 3
    always: {simple-zumi: [], player: [[2, 1]], lives: 3}
