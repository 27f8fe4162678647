assignment: 'Frozen Walk'
game: 'bug-blast'
revision: 'be8b182e'
