title: An exit that was sprayed while it was hidden still shows
rule: spray.lifetime
needs: [spray.zumi, exit.reveal]
hidden: true
dice: {direction: [up], goodie-drop: [50]}
maze: |
  #########
  #   s   #
  #   @   #
  #   e   #
  #########
steps:
  - press: space left left left right right right right right right up
  - until: {spray: {includes: [[4, 1]]}}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {exit: [[4, 1]]}
