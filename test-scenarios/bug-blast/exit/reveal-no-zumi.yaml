title: With no Zumi, every exit shows on the first tick
rule: exit.reveal
maze: |
  #####
  #e  #
  #@ e#
  #####
steps:
  - expect: {exit: []}
  - wait: 1
  - wait: 4
    always: {exit: [[1, 2], [3, 1]]}
