title: The chase breaks ties in another order
edits:
  - file: PathFinder.java
    find: 'for (Direction first : Direction.values()) {'
    replace: 'for (Direction first : new Direction[] {Direction.DOWN, Direction.UP, Direction.RIGHT, Direction.LEFT}) {'
