title: A finish ends the tick, so a sprayer that is due on it never goes off
rule: world.order.stop
needs: [exit.finish, sprayer.fuse]
hidden: true
mazes:
  - |
    #####
    #e@e#
    #####
  - |
    ###
    #@#
    ###
steps:
  - press: space
    expect: {sprayer: {count: 1}}
  - wait: $(fuse - 2)
  - press: left
  - wait: 2
    expect: {level: 1, heard: {spray: 0}}
