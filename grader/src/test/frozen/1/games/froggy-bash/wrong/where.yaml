title: There is a small frog
rule: frozen.wrong
steps:
  - expect: {frog: {count: 1, where: {width: {max: 19}}}}
