title: Spray has no effect on an exit
rule: spray.lifetime
needs: [exit.reveal]
maze: |
  ##
  #e@
  ###
steps:
  - press: space up up up right right right
  - until: {spray: {includes: [[1, 1]]}}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    always: {exit: [[1, 1]], level: 0}
