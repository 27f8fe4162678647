title: The newest actor acts first
edits:
  - file: StudentWorld.java
    find: 'others.forEach(Actor::act);'
    replace: 'for (int i = others.size() - 1; i >= 0; i--) { others.get(i).act(); }'
