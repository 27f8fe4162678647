title: The time stands still
rule: frozen.wrong
steps:
  - {wait: 1, expect: {time: {change: 0}}}
