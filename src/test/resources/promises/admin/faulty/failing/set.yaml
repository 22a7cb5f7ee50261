format: 1
rules:
  cost:
    version: 1
    formula: 2
    examples: [{expect: 3}]
