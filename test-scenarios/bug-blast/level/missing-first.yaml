title: Without level00.dat there is no first level
rule: level.missing
files: {}
steps:
  - expect: {status: NO_FIRST_LEVEL, ended: no-first-level}
