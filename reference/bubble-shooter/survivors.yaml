# What the audit finds that no scenario can see, each with a model-written reason.
mutants:
  Bubble.pop, removed call to Animations.pop: Animations are decorations, which grading ignores.
  Bubble.drop, removed call to Animations.fall: Animations are decorations, which grading ignores.
  Cannon.doSomething, removed call to Animations.recoil: Animations are decorations, which grading ignores.
  StudentWorld.move, removed call to Animations.advance: Animations are decorations, which grading ignores.
  StudentWorld.cleanUp, removed call to List.forEach: Nothing is seen after cleanUp.
  Board.getBubbles, replaced return value with Collections.emptyList: Bubbles do nothing on a turn, and cleanUp is not seen.
  Guide.getLines, replaced return value with Collections.emptyList: The same as for the bubbles.
  Guide.show, removed conditional - replaced equality check with false: The same lines are made again on every tick.
  Leg.start, replaced return value with null: The record reads its own field, and nothing calls this accessor.
  Leg.dx, replaced double return with 0.0d: The record reads its own field, and nothing calls this accessor.
  Leg.dy, replaced double return with 0.0d: The record reads its own field, and nothing calls this accessor.
  Leg.distanceToWall, changed conditional boundary: With a dx of 0, either wall is infinitely far.
  ShotPath.pointAt, changed conditional boundary: The end of one leg is the start of the next.
  Leg.distanceToBubble, changed conditional boundary: >-
    A bubble exactly abreast of a leg's start is at least a diameter aside, so it is missed either way.
  # These differ only if two doubles are exactly equal, where a correct solution's rounding may fall on either side.
  Cell.nearest, changed conditional boundary: It takes two distances that differ by exactly 0.000001.
  Leg.distanceToBubble, changed conditional boundary (2): It takes a path that is exactly tangent to a bubble.
  ShotPath.trace, changed conditional boundary: It takes a path that ends exactly on a wall.
  Shot.advanceAlong, changed conditional boundary: It takes a path whose length is an exact multiple of the speed.
slips:
  winningScore = 7999: Every score is a multiple of 50, so none is 7999.
