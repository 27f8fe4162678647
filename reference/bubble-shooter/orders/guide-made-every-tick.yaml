title: The guide's lines are made afresh on every tick
edits:
  - file: Guide.java
    find: 'legs.equals(shown)'
    replace: 'legs.isEmpty() && shown.isEmpty()'
