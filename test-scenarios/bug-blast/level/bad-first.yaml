title: A bad first level is reported as an error
rule: level.bad
files: {level00.dat: "not a level"}
steps:
  - expect: {status: LEVEL_ERROR, ended: level-error}
