title: The exit plays reveal-exit once, as it shows
rule: exit.reveal
maze: |
  #####
  #@ e#
  #####
steps:
  - wait: 2
    sometime: {exit: [[3, 1]], sounds: [reveal-exit]}
  - wait: 6
    always: {sounds: [], heard: {reveal-exit: 1}, score: 0}
