title: A Complex Zumi with no free neighbour crashes the search
rule: complex.wander
hint: The search takes the open neighbour nearest to the goal, and assumes that there is one.
edits:
  - file: Routes.java
    find: 'import java.util.HashSet;'
    replace: |-
      import java.util.Comparator;
      import java.util.HashMap;
      import java.util.Map;
  - file: Routes.java
    find: 'Set<Cell> seen = new HashSet<>();'
    replace: 'Map<Cell, Integer> distance = new HashMap<>();'
  - file: Routes.java
    find: |2-
              while (!ring.isEmpty()) {
                  Optional<Cell> step =
                          start.neighbours().stream().filter(ring::contains).findFirst();
                  if (step.isPresent()) {
                      return step;
                  }
                  seen.addAll(ring);
    replace: |2-
              for (int steps = 0; !ring.isEmpty(); steps++) {
                  for (Cell cell : ring) {
                      distance.put(cell, steps);
                  }
  - file: Routes.java
    find: 'seen.contains(cell)'
    replace: 'distance.containsKey(cell)'
  - file: Routes.java
    find: '        return Optional.empty();'
    replace: |2-
              Cell best = start.neighbours().stream()
                      .filter(open)
                      .min(Comparator.comparingInt(cell -> distance.getOrDefault(cell, Integer.MAX_VALUE)))
                      .get();
              return Optional.of(best).filter(distance::containsKey);
