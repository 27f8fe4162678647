title: A Complex Zumi with no free neighbour crashes the search
rule: complex.wander
hint: >-
  A Complex Zumi can smell the player while all four squares beside it are blocked. Your search must cope with having
  nowhere to start, and report that there is no path.
edits:
  - file: PathFinder.java
    find: 'paths.add(new Path(from.getX() + first.dx(), from.getY() + first.dy(), first));'
    replace: |-
      if (!blocked[from.getX() + first.dx()][from.getY() + first.dy()]) {
                      paths.add(new Path(from.getX() + first.dx(), from.getY() + first.dy(), first));
                  }
  - file: PathFinder.java
    find: 'while (!paths.isEmpty()) {'
    replace: 'do {'
  - file: PathFinder.java
    find: |-
      }
              return Optional.empty();
    replace: |-
      } while (!paths.isEmpty());
              return Optional.empty();
