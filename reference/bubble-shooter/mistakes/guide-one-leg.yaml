title: The guide stops at the first wall
rule: guide.path
hint: Show one GUIDE for every leg of the path.
edits:
  - file: StudentWorld.java
    find: '.legs());'
    replace: '.legs().subList(0, 1));'
