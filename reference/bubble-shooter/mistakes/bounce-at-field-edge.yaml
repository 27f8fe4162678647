title: A shot bounces when its centre reaches the edge of the field
rule: shot.bounce
hint: The side of the shot touches the wall, so its centre turns at x = D/2 and x = 500 - D/2.
edits:
  - file: Leg.java
    find: 'WIDTH - RADIUS - start.x() : start.x() - RADIUS'
    replace: 'WIDTH - start.x() : start.x()'
