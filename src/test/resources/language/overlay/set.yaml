format: 1
extends: base
choices:
  colour: [red, green, blue, black]
rules:
  log10:
    version: 1
    inputs: [x]
    formula: x + 1
  a_rule_hides_a_built_in:
    version: 1
    formula: log10_twin(100)
    examples:
      - expect: 101
  an_override_reaches_every_caller:
    version: 1
    formula: calls_go_by_position_then_name()
    examples:
      - expect: 1425
overrides:
  digits:
    version: 2
    inputs:
      thousands: {type: int, default: 1}
    formula: 1000 * thousands + 100 * a + 10 * b + x
  tables_take_two_keys:
    version: 1
    tables:
      price:
        rows:
          RED: {1: 11}
          black: {1: 0}
    examples:
      - {given: {colour: red, a: 1}, expect: 11}
      - {given: {colour: red, a: 500}, expect: 2.5}
      - {given: {colour: black, a: 1}, expect: 0}
      - {given: {colour: black, a: 2}, expect: 7}
