title: A sprayer that spray reaches goes off on the next tick
rule: world.order.chain
needs: [spray.bricks]
# The brick on the left shows when the first sprayer's spray works. Only the second sprayer reaches the other.
maze: |
  #  *
  #*@
  ####
steps:
  - press: space right up
  - wait: 5
  - press: space right right right up up up
  - until: {destroyable-brick: {excludes: [[1, 1]]}}
    needs: spray.bricks
    limit: $(4 * fuse)
    expect: {sprayer: {count: 1}}
  - wait: 1
    expect: {sprayer: []}
