title: A bad later level is an error, not a win
rule: level.bad
start: {level: 2}
files: {level02.dat: "levelBonus=plenty"}
steps:
  - expect: {status: LEVEL_ERROR, ended: level-error}
