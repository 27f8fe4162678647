title: A faulty map is reported as an error
rule: map.errors
files: {default.txt: "not a map"}
steps:
  - expect: {status: LEVEL_ERROR, ended: level-error}
