title: With no map there is no match
rule: map.errors
files: {}
steps:
  - expect: {status: NO_FIRST_LEVEL, ended: no-first-level}
