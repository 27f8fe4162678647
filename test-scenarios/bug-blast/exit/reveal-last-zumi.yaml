title: The exit stays hidden until the last Zumi is dead
rule: exit.reveal
needs: [spray.zumi, complex.wander]
maze: |
  ######
  #e  c#
  #@s###
  ######
steps:
  # The first sprayer kills the Simple Zumi, and sprays the hidden exit without harming it.
  - press: space up right
    always: {exit: []}
  - wait: 43
    always: {exit: [], heard: {reveal-exit: 0}}
  - press: space down left
  - wait: 33
    always: {exit: [], heard: {reveal-exit: 0}}
  # The second, dropped on tick 47, kills the Complex Zumi on tick 86.
  - wait: 8
    expect: {exit: [[1, 2]], heard: {reveal-exit: {min: 1}}, lives: 3}
