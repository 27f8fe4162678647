format: 1
assignment: 'Frozen Walk'
