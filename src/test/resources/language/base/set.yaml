# The language, tested by its own examples. ExamplesTest runs them on both engines.
format: 1
choices:
  colour: [red, green, blue]
  answer: [no, on, Crâ]
inputs:
  a: int
  b: int
  x: decimal
  levels: list
  colour: colour
