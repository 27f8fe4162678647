title: A second stream can be shot
rule: stream.single
hint: >-
  A press does nothing while there is a stream.
edits:
  - file: StudentWorld.java
    find: 'if (streams.isEmpty()) {'
    replace: 'if (streams.size() < 2) {'
