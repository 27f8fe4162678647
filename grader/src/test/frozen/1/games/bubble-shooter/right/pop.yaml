title: A shot pops its colour, and what hung from it drops
rule: frozen.right
dice: {ammo: [red]}
steps:
  - expect: {bubble: {count: 9, includes: [{cell: [0, 0], variant: blue}, {cell: [2, 10], variant: pink}]}}
  - click: [250, 100]
  - wait: 45
    expect: {bubble: [{cell: [0, 0], variant: blue}], heard: {fire: 1, pop: {min: 1}}, score: {change: {min: 1}}}
