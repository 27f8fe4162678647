title: There is no first level
rule: frozen.right
files: {}
steps:
  - expect: {ended: no-first-level}
