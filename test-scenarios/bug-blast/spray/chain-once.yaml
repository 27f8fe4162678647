title: A sprayer that is set off goes off once, with its sound and its full spray
rule: spray.chain
hidden: true
maze: |
  # #
  #@
  ###
steps:
  - press: space right up
  - wait: 5
  - press: space right right right up up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - until: {heard: {spray: 2}}
    limit: 2
    expect:
      anyOf:
        - spray: {includes: [[$(2 + reach), 1]]}
        - spray: {includes: [[1, $(2 + reach)]]}
        - spray: []
  # By the end of this, its own fuse would have run out.
  - wait: 15
    always: {heard: {spray: 2}}
