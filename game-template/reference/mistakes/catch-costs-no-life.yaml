title: Being caught costs no life
rule: guard.catch
hint: Returning PLAYER_DIED does not take the life. Call decLives first.
edits:
  - {file: StudentWorld.java, find: 'decLives();', replace: ''}
