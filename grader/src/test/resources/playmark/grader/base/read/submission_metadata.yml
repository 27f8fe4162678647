submission_501:
  :submitters:
  - :name: Étudiant A
    :sid: '000123'
    :email: a@example.edu
  :created_at: 2026-03-14 10:00:00.000000000 Z
  :score: 0.0
submission_502:
  :submitters:
  - :name: Student B
    :sid: '904512345'
    :email: b@example.edu
  :created_at: 2026-03-02 11:00:00 -08:00
