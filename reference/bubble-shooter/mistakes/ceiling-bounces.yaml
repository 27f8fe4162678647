title: A shot bounces off the ceiling
rule: land.ceiling
hint: Only the side walls reflect. A shot that reaches y = D/2 sticks in row 0.
edits:
  - file: Shot.java
    find: 'if (travelled >= path.length()) {'
    replace: |-
      if (travelled >= path.length() && path.end().y() < 15.2) {
          centreOn(path.pointAt(2 * path.length() - travelled));
          return Optional.empty();
      }
      if (travelled >= path.length()) {
