title: The exit shows itself, on its own turn
edits:
  - file: StudentWorld.java
    find: 'showExitsIfClear();'
    replace: ''
  - file: StudentWorld.java
    find: 'private void showExitsIfClear()'
    replace: 'public void showExitsIfClear()'
  - file: Exit.java
    find: 'public void doSomething() {'
    replace: |-
      public void doSomething() {
              getWorld().showExitsIfClear();
