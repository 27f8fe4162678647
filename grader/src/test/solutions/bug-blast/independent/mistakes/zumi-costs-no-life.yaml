title: Walking into a Zumi costs no life
rule: zumi.touch
hint: The hero takes the life where it dies, but a bug that finds the hero on its square just retires it.
edits:
  - file: MazeGame.java
    find: |2-
                      decLives();
                      return
    replace: '                return'
  - file: Hero.java
    find: |2-
                  retire();
                  return;
    replace: |2-
                  game().decLives();
                  retire();
                  return;
  - file: Hero.java
    find: '    void poison() {'
    replace: |2-
          void poison() {
              game().decLives();
