title: However many exits show, reveal-exit plays once
rule: exit.reveal
maze: |
  ######
  #@ ee#
  ######
steps:
  - wait: 2
    sometime: {exit: [[3, 1], [4, 1]], sounds: [reveal-exit]}
  - wait: 6
    always: {sounds: [], heard: {reveal-exit: 1}, score: 0}
