format: 1
title: Frozen Walk
game: bug-blast
seed: 3
handout: HANDOUT.md
starter: ../starter
reference: ../reference
generator: generator.yaml
levels: levels
rubric: {behaviour: 90, design: 10, tests: 0}
options: {levelBonus: 100}
limits: {workPerTick: 100000, workPerScenario: 1000000}
deadline: 2026-03-01 23:59
rules:
  walk.right: {weight: 5}
  walk.up: {weight: 3, needs: [walk.right]}
  status.lives: {weight: 1}
design:
  design.fields: {kind: private-fields, title: Fields are private, weight: 0}
  design.own: {kind: own-class, title: The player has its own class, weight: 1, sprites: [player]}
  design.base: {kind: common-base, title: Actors share a base, weight: 0}
  design.zumi:
    {kind: shared-class, title: Zumi share a class, weight: 0, sprites: [simple-zumi, complex-zumi], exclusive: false, code: true}
  design.lists: {kind: no-actor-collections, title: Lists stay inside, weight: 0}
  design.casts: {kind: no-type-tests, title: There are no casts, weight: 0}
milestones:
  first: {title: A step, rules: [walk.right], points: 10, deadline: "2026-02-20 23:59", column: Walk 1 (101)}
  rest: {title: The rest, rules: [walk.up, status.lives]}
tests: {coverage: 0.5}
audit: {killRate: 0.5, orderRules: [walk.up]}
