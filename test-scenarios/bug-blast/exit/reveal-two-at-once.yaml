title: The exit shows when one sprayer kills the last two Zumi
rule: exit.reveal
needs: [spray.zumi]
hidden: true
maze: |
  ######
  #   e#
  #@ss##
  ######
steps:
  - press: space up right
  - wait: 33
    always: {exit: []}
  - wait: 9
    expect: {exit: [[4, 2]], lives: 3}
