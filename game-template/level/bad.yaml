title: A bad level ends the game
rule: level.files
files: {level0.txt: not a level}
steps:
  - expect: {ended: level-error}
