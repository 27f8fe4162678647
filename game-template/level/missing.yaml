title: A game without level 0 cannot start
rule: level.files
files: {}
steps:
  - expect: {ended: no-first-level}
