title: A bad level is an error
rule: frozen.right
files: {level00.dat: "not a level"}
steps:
  - expect: {status: LEVEL_ERROR, ended: level-error}
