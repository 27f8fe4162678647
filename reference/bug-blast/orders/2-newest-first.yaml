title: The newest actor acts first
edits:
  - file: StudentWorld.java
    find: 'for (int i = 0; i < actors.size(); i++) {'
    replace: 'for (int i = actors.size() - 1; i >= 0; i--) {'
