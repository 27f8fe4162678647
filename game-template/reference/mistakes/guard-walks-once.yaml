title: A guard acts only once
rule: guard.walk
hint: A guard starts counting again each time that it acts.
edits:
  - {file: Guard.java, find: 'ticks = 0;', replace: ''}
