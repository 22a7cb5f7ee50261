format: 1
rules:
  cost: {version: 1, formula: 2 * levle}
