title: The frog behind one that is removed misses its turn
rule: world.order
hint: >-
  Removing from a list moves the later entries down, past your index. Remove the frogs that were hit after the loop.
edits:
  - file: StudentWorld.java
    find: 'frogs.get(i).doSomething();'
    replace: |-
      frogs.get(i).doSomething();
                  removeDead();
