title: With no board, the usual two frogs start near the top
rule: frog.layout
steps:
  - expect: {frog: [[200, 30], [100, 30]]}
