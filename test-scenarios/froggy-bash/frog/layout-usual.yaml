title: With no board, the usual two frogs start near the top
rule: frog.layout
steps:
  - expect:
      frog: [{at: [200, 30], width: 20, height: 20}, {at: [100, 30], width: 20, height: 20}]
