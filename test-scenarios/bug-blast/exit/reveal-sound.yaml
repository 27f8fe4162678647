title: However many exits show, reveal-exit plays once, as they do
rule: exit.reveal
maze: |
  ######
  #@ ee#
  ######
steps:
  - until: {exit: {count: {min: 1}}}
    limit: 5
    expect: {sounds: [reveal-exit]}
  - wait: 6
    always: {sounds: [], heard: {reveal-exit: 1}, score: 0}
