# The number model.
rules:
  floor_is_exact:
    version: 1
    inputs: [a]
    formula: floor(a / 100 * 50)
    examples:
      - {given: {a: 58}, expect: 29}
  tenths_add_up:
    version: 1
    formula: 0.1 + 0.2 == 0.3
    examples:
      - {expect: true}
  approximate_tenths_do_not:
    version: 1
    formula: approx(0.1) + 0.2 == 0.3
    examples:
      - {expect: false}
  division_never_truncates:
    version: 1
    inputs: [a, b]
    formula: a / b
    examples:
      - {given: {a: 7, b: 2}, expect: 3.5}
      - {given: {a: 1, b: -3}, expect: -1/3}
      - {given: {a: 2, b: 3}, expect: 0.666666666667}
  remainder_takes_the_divisors_sign:
    version: 1
    inputs: [x, b]
    formula: x % b
    examples:
      - {given: {x: -7, b: 3}, expect: 2}
      - {given: {x: 7, b: -3}, expect: -2}
      - {given: {x: 7.5, b: 2}, expect: 1.5}
      - {given: {x: -6, b: 3}, expect: 0}
  precedence_is_the_usual:
    version: 1
    inputs: [a, b]
    formula: a - 2 * 3 + 1 + (-a - b)
    examples:
      - {given: {a: 7, b: 2}, expect: -7}
  power_binds_tighter_than_minus:
    version: 1
    formula: -2 ^ 2
    examples:
      - {expect: -4}
  power_groups_to_the_right:
    version: 1
    formula: 2 ^ 3 ** 2
    examples:
      - {expect: 512}
  whole_exponents_stay_exact:
    version: 1
    inputs: [x, b]
    formula: x ^ b
    examples:
      - {given: {x: 0, b: 0}, expect: 1}
      - {given: {x: 2, b: -2}, expect: 0.25}
      - {given: {x: -1.5, b: 3}, expect: -3.375}
      - {given: {x: 10, b: 25}, expect: 1e25}
      - {given: {x: -1, b: 1e30}, expect: 1}
  power_is_whole_when_the_exponent_cannot_be_negative:
    version: 1
    inputs: {a: {min: 0}, b: }
    returns: int
    formula: 2 ^ a + 3 ^ max(b, 0)
    examples:
      - {given: {a: 64, b: -1}, expect: 18446744073709551617}
  other_powers_are_approximate:
    version: 1
    inputs: [x]
    formula: x ^ 0.5
    examples:
      - {given: {x: 2}, expect: 1.41421356237}
  halves_round_away_from_zero:
    version: 1
    inputs: [x]
    formula: round(x)
    examples:
      - {given: {x: 2.5}, expect: 3}
      - {given: {x: -2.5}, expect: -3}
      - {given: {x: 2.49}, expect: 2}
  so_do_approximate_halves:
    version: 1
    inputs: [x]
    formula: round(approx(x))
    examples:
      - {given: {x: -0.5}, expect: -1}
      - {given: {x: 0.49999999999999994}, expect: 0}
      - {given: {x: 1e20}, expect: 1e20}
  roundings_of_a_negative:
    version: 1
    inputs: [x]
    formula: 100 * floor(x) + 10 * ceil(x) + trunc(x)
    examples:
      - {given: {x: -1.5}, expect: -211}
  minus_zero_is_zero:
    version: 1
    formula: -approx(0)
    examples:
      - {expect: 0}
  large_amounts_stay_exact:
    version: 1
    inputs: [a]
    formula: floor((a + 1) * 30 / 100)
    examples:
      - {given: {a: 10000000000000000000000009}, expect: 3000000000000000000000003}
  min_and_max_take_many:
    version: 1
    inputs: [a, x]
    formula: min(90, x, a) + max(1, 2, x)
    examples:
      - {given: {a: 7, x: 2.5}, expect: 5}
  functions_are_strict_maths:
    version: 1
    formula: sqrt(16) + ln(1) + log10(1000) + exp(0) + abs(-2) + clamp(5, 1, 3)
    examples:
      - {expect: 13}
  typeset_signs_are_read:
    version: 1
    formula: 2 × 3 + (7 − 1) + 6 ÷ 4 + ⌊7 / 2⌋ + ⌈7 / 2⌉ + √9 + 3² + 2⁻¹
    examples:
      - {expect: 33}
  number_spellings_are_read:
    version: 1
    params:
      p: 010
      q: 1_000
      r: "1e3"
      s: .5
      t: 0,5
      u: 0,125
    formula: 010 + 1_000 + 1e3 + .5 + p + q + r + s + t + u
    examples:
      - {expect: 4021.625}
  a_bound_counts_as_within:
    version: 1
    inputs: {n: int}
    formula: n >= 1 && n <= 3 && !(n == 2)
    examples:
      - {given: {n: 1}, expect: true}
      - {given: {n: 2}, expect: false}
      - {given: {n: 3}, expect: true}
      - {given: {n: 4}, expect: false}
  rounding_to_digits_is_exact:
    version: 1
    inputs: {x: decimal, digits: {type: int, min: -30, max: 30}}
    formula: round(x, digits)
    examples:
      - {given: {x: 1.005, digits: 2}, expect: 1.01}
      - {given: {x: -2.675, digits: 2}, expect: -2.68}
      - {given: {x: 2/3, digits: 20}, expect: 0.66666666666666666667}
      - {given: {x: 1250, digits: -2}, expect: 1300}
  rounding_to_hundreds_is_whole:
    version: 1
    inputs: {x: decimal}
    returns: int
    formula: round(sqrt(x), -2)
    examples:
      - {given: {x: 22500}, expect: 200}
      - {given: {x: 22499}, expect: 100}
  logarithms_take_any_base:
    version: 1
    inputs: {x: {type: decimal, above: 0}, base: {type: decimal, above: 1}}
    formula: log(x, base)
    examples:
      - {given: {x: 1024, base: 2}, expect: 10, within: 0}
      - {given: {x: 1.003003001, base: 1.001}, expect: 3, within: 0}
      - {given: {x: 8, base: 4}, expect: 1.5}
  angles_are_in_radians:
    version: 1
    inputs: {degrees: int}
    formula: floor(100 * sin(degrees * pi() / 180)) * 1000 + ceil(100 * cos(degrees * pi() / 180))
    examples:
      - {given: {degrees: 30}, expect: 50087}
      - {given: {degrees: 60}, expect: 86050}
      - {given: {degrees: 90}, expect: 100000}
      - {given: {degrees: 360}, expect: 100}
  cube_roots_keep_their_sign:
    version: 1
    inputs: {x: decimal}
    formula: cbrt(x)
    examples:
      - {given: {x: -27}, expect: -3, within: 0}
      - {given: {x: 2}, expect: 1.25992104989}
  a_float_has_24_bits:
    version: 1
    inputs: {x: decimal}
    formula: floor(float32(x) * 10)
    examples:
      - {given: {x: 0.7}, expect: 6}
      - {given: {x: 16777217}, expect: 167772160}
      - {given: {x: 16777217.000000001}, expect: 167772180}
      - {given: {x: 16777218.999999999}, expect: 167772180}
  approx_goes_with_the_value:
    version: 1
    inputs: {copied: bool}
    steps:
      rate: if(copied, approx(1.15), sqrt(1.3225))
      kept: {repeat: 2, start: rate, next: kept * 1}
    formula: floor(kept * 100)
    examples:
      - {given: {copied: true}, expect: 114}
      - {given: {copied: false}, expect: 115}
  no_digit_of_a_whole_part_is_lost:
    version: 1
    inputs: {x: int}
    formula: x / 2
    examples:
      - {given: {x: 1234567890123457}, expect: 617283945061728.5}
