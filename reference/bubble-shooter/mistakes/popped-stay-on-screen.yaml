title: Popped bubbles stay on the screen
rule: match.pop
hint: >-
  Emptying a cell is not enough: call removeFromScreen() on its bubble.
edits:
  - file: Bubble.java
    find: 'removeFromScreen();'
    replace: ''
