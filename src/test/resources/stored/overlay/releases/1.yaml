# A release, written by 'houserules release'. It no longer loads if it is edited.
format: 1
release:
  set: overlay
  date: 2026-12-25
  note: Uses every part of the format
  fingerprint: 25fdbf5f3d5dd02173b21704f56415f2
choices:
  colour: [red, green, blue, black]
  answer: [no, on, Crâ]
inputs:
  a: {type: int}
  b: {type: int}
  x: {type: decimal}
  levels: {type: list}
  colour: {type: colour}
rules:
  floor_is_exact:
    version: 1
    from:
      - {set: base, version: 1, hash: 4b121674bac9a5d0eea6ce9d8ce31ee2}
    inputs:
      a: {}
    formula: floor(a / 100 * 50)
    examples:
      - given: {a: 58}
        expect: 29
  tenths_add_up:
    version: 1
    from:
      - {set: base, version: 1, hash: aaebed9a06e69c34addf86db83aa1953}
    formula: 0.1 + 0.2 == 0.3
    examples:
      - {expect: true}
  approximate_tenths_do_not:
    version: 1
    from:
      - {set: base, version: 1, hash: 2252d59ee63bb6b5724c22af210cbe58}
    formula: approx(0.1) + 0.2 == 0.3
    examples:
      - {expect: false}
  division_never_truncates:
    version: 1
    from:
      - {set: base, version: 1, hash: 3f16dd6dd51674e6e854d735bf9783e2}
    inputs:
      a: {}
      b: {}
    formula: a / b
    examples:
      - given: {a: 7, b: 2}
        expect: 3.5
      - given: {a: 1, b: -3}
        expect: -1/3
      - given: {a: 2, b: 3}
        expect: 0.666666666667
  remainder_takes_the_divisors_sign:
    version: 1
    from:
      - {set: base, version: 1, hash: 41284640fbfea13a68223129972427de}
    inputs:
      x: {}
      b: {}
    formula: x % b
    examples:
      - given: {x: -7, b: 3}
        expect: 2
      - given: {x: 7, b: -3}
        expect: -2
      - given: {x: 7.5, b: 2}
        expect: 1.5
      - given: {x: -6, b: 3}
        expect: 0
  precedence_is_the_usual:
    version: 1
    from:
      - {set: base, version: 1, hash: ed58409833a26948d63704e631bbf715}
    inputs:
      a: {}
      b: {}
    formula: a - 2 * 3 + 1 + (-a - b)
    examples:
      - given: {a: 7, b: 2}
        expect: -7
  power_binds_tighter_than_minus:
    version: 1
    from:
      - {set: base, version: 1, hash: 44fddffce79095f3bb0db7d6ee820d88}
    formula: -2 ^ 2
    examples:
      - {expect: -4}
  power_groups_to_the_right:
    version: 1
    from:
      - {set: base, version: 1, hash: 6e40fe82350e3ead54c2178ce1084113}
    formula: 2 ^ 3 ** 2
    examples:
      - {expect: 512}
  whole_exponents_stay_exact:
    version: 1
    from:
      - {set: base, version: 1, hash: 6189ce620f96725f664d9154b9ad5c39}
    inputs:
      x: {}
      b: {}
    formula: x ^ b
    examples:
      - given: {x: 0, b: 0}
        expect: 1
      - given: {x: 2, b: -2}
        expect: 0.25
      - given: {x: -1.5, b: 3}
        expect: -3.375
      - given: {x: 10, b: 25}
        expect: 1e25
      - given: {x: -1, b: 1e30}
        expect: 1
  power_is_whole_when_the_exponent_cannot_be_negative:
    version: 1
    from:
      - {set: base, version: 1, hash: ae5d56b081956efb53e5a73c4843401f}
    returns: int
    inputs:
      a: {min: 0}
      b: {}
    formula: 2 ^ a + 3 ^ max(b, 0)
    examples:
      - given: {a: 64, b: -1}
        expect: 18446744073709551617
  other_powers_are_approximate:
    version: 1
    from:
      - {set: base, version: 1, hash: 8881e7e0a79f86f4407e23220d82172c}
    inputs:
      x: {}
    formula: x ^ 0.5
    examples:
      - given: {x: 2}
        expect: 1.41421356237
  halves_round_away_from_zero:
    version: 1
    from:
      - {set: base, version: 1, hash: d9bf3a8e7dcbabcfe136ff40d8dd17b8}
    inputs:
      x: {}
    formula: round(x)
    examples:
      - given: {x: 2.5}
        expect: 3
      - given: {x: -2.5}
        expect: -3
      - given: {x: 2.49}
        expect: 2
  so_do_approximate_halves:
    version: 1
    from:
      - {set: base, version: 1, hash: 92341b0d19ef3f11c0e5022604c5bd54}
    inputs:
      x: {}
    formula: round(approx(x))
    examples:
      - given: {x: -0.5}
        expect: -1
      - given: {x: 0.49999999999999994}
        expect: 0
      - given: {x: 1e20}
        expect: 1e20
  roundings_of_a_negative:
    version: 1
    from:
      - {set: base, version: 1, hash: c87232edf99b53f8ac66b7fd5ebbfebd}
    inputs:
      x: {}
    formula: 100 * floor(x) + 10 * ceil(x) + trunc(x)
    examples:
      - given: {x: -1.5}
        expect: -211
  minus_zero_is_zero:
    version: 1
    from:
      - {set: base, version: 1, hash: 78a681eb6c4f9094eda59caab314987d}
    formula: -approx(0)
    examples:
      - {expect: 0}
  large_amounts_stay_exact:
    version: 1
    from:
      - {set: base, version: 1, hash: 4373859e345981cd950465b4aee9388d}
    inputs:
      a: {}
    formula: floor((a + 1) * 30 / 100)
    examples:
      - given: {a: 10000000000000000000000009}
        expect: 3000000000000000000000003
  min_and_max_take_many:
    version: 1
    from:
      - {set: base, version: 1, hash: 8220ba9c152b2e9ebc2db788a9ae2dd1}
    inputs:
      a: {}
      x: {}
    formula: min(90, x, a) + max(1, 2, x)
    examples:
      - given: {a: 7, x: 2.5}
        expect: 5
  functions_are_strict_maths:
    version: 1
    from:
      - {set: base, version: 1, hash: ff32427fc3ced3e2b29f55b4b49ad08e}
    formula: sqrt(16) + ln(1) + log10(1000) + exp(0) + abs(-2) + clamp(5, 1, 3)
  typeset_signs_are_read:
    version: 1
    from:
      - {set: base, version: 1, hash: 6abbdd472b7c83a4a0eed85e0b3b23b9}
    formula: 2 × 3 + (7 − 1) + 6 ÷ 4 + ⌊7 / 2⌋ + ⌈7 / 2⌉ + √9 + 3² + 2⁻¹
    examples:
      - {expect: 33}
  number_spellings_are_read:
    version: 1
    from:
      - {set: base, version: 1, hash: 65f5fea8feb6633fb1f39b790432230a}
    params: {p: 10, q: 1000, r: 1000, s: 0.5, t: 0.5, u: 0.125}
    formula: 010 + 1_000 + 1e3 + .5 + p + q + r + s + t + u
    examples:
      - {expect: 4021.625}
  steps_stand_in_any_order:
    version: 1
    from:
      - {set: base, version: 1, hash: e8afa13ca5b903ad379251f19b61acd1}
    inputs:
      a: {}
    steps:
      last: first * 2
      first: a + 1
    formula: last
    examples:
      - given: {a: 3}
        expect: 8
  only_what_is_needed_is_evaluated:
    version: 1
    from:
      - {set: base, version: 1, hash: 144d5534bb24d9afc70ad2baa4f5dd15}
    inputs:
      a: {}
    steps:
      inverse: 1 / a
    formula: if(a != 0 && inverse > 0 || a == 0, 1, inverse)
    examples:
      - given: {a: 0}
        expect: 1
      - given: {a: -2}
        expect: -0.5
  a_quoted_ternary_works:
    version: 1
    from:
      - {set: base, version: 1, hash: 0ab7c7aa54a93f63df7dc2cd8f46ae93}
    inputs:
      a: {}
    formula: 'a > 0 ? 1 : a < 0 ? -1 : 0'
    examples:
      - given: {a: -5}
        expect: -1
      - given: {a: 0}
        expect: 0
  digits:
    version: 2
    from:
      - {set: base, version: 1, hash: 8e87cf15f26388ab551badaed59853f5}
      - set: overlay
        version: 2
        hash: b3f1b79fe310afe95da8c882ec1c39b0
        wrote:
          - the formula
    inputs:
      a: {}
      b: {default: 2}
      x: {default: 3}
      thousands: {type: int, default: 1}
    formula: 1000 * thousands + 100 * a + 10 * b + x
  calls_go_by_position_then_name:
    version: 1
    from:
      - {set: base, version: 1, hash: a9073fe75360c6d7d2c3d6dd7f472e77}
    formula: digits(4, x = 5)
  dots_pass_on_the_callers_inputs:
    version: 1
    from:
      - {set: base, version: 1, hash: d4ec7aa7620bfad1494768f6113d906f}
    inputs:
      a: {}
      b: {}
      x: {}
    formula: digits(9, x = 1, ...)
  an_approximate_argument_stays_approximate:
    version: 1
    from:
      - {set: base, version: 1, hash: e3540c798fc6f9d2d9fa2405f3a02f04}
    formula: digits(0, 0, approx(0.1)) * 3 == 0.3
    examples:
      - {expect: false}
  log10_twin:
    version: 1
    from:
      - {set: base, version: 1, hash: 44579856228b31baeab1a53ac20a91dc}
    inputs:
      x: {}
    formula: log10(x)
  choices_compare_with_quoted_names:
    version: 1
    from:
      - {set: base, version: 1, hash: 63fa20f4899914a0fc81b1c0086a9085}
    inputs:
      colour: {}
    formula: if(colour == 'red', 1, if('BLUE' != colour, 2, 3))
    examples:
      - given: {colour: red}
        expect: 1
      - given: {colour: Green}
        expect: 2
      - given: {colour: blue}
        expect: 3
  yaml_words_can_be_choices:
    version: 1
    from:
      - {set: base, version: 1, hash: ae584bda92f8eebce2a3745145324fd0}
    inputs:
      said: {type: answer}
    formula: said == 'no' || said == 'cra'
    examples:
      - given: {said: no}
        expect: yes
      - given: {said: on}
        expect: non
      - given: {said: CRA}
        expect: TRUE
  dégâts:
    version: 1
    from:
      - {set: base, version: 1, hash: f33f9e69d3fc77db8a398788fdffe6d4}
    inputs:
      énergie: {type: int}
    formula: énergie * 2
    examples:
      - given: {énergie: 4}
        expect: 8
  tables_take_two_keys:
    version: 1
    from:
      - {set: base, version: 1, hash: 32c8c16f845e2aa3321aa02f6c9b8456}
      - set: overlay
        version: 1
        hash: e970f0d55fc148bbb7322c63fdb01faf
        wrote:
          - price
          - price RED 1
          - price black 1
    inputs:
      colour: {}
      a: {}
    tables:
      price:
        default: 7
        rows:
          RED: {1: 11}
          red: {500: 2.5}
          blue: {-1: 4}
          black: {1: 0}
    formula: price[colour][a]
    examples:
      - given: {colour: red, a: 500}
        expect: 2.5
      - given: {colour: red, a: 2}
        expect: 7
      - given: {colour: blue, a: -1}
        expect: 4
      - given: {colour: green, a: 1}
        expect: 7
      - given: {colour: red, a: 1}
        expect: 11
      - given: {colour: red, a: 500}
        expect: 2.5
      - given: {colour: black, a: 1}
        expect: 0
      - given: {colour: black, a: 2}
        expect: 7
  the_first_case_that_holds_wins:
    version: 1
    from:
      - {set: base, version: 1, hash: ad8b9bcb75902a00d0c395c660214bd2}
    inputs:
      a: {}
    formula:
      - when: a > 10
        then: 1
      - when: a > 5
        then: 2
      - {else: 3}
    examples:
      - given: {a: 11}
        expect: 1
      - given: {a: 6}
        expect: 2
      - given: {a: 5}
        expect: 3
  a_repeat_widens_its_value:
    version: 1
    from:
      - {set: base, version: 1, hash: 24360f0434d2372a24f18c2c6fadf572}
    inputs:
      a: {}
    steps:
      halved:
        repeat: a
        start: 8
        next: halved / 2
    formula: halved
    examples:
      - given: {a: 0}
        expect: 8
      - given: {a: 4}
        expect: 0.5
      - given: {a: 70}
        expect: 1/147573952589676412928
  a_repeat_can_swap_top_and_bottom:
    version: 1
    from:
      - {set: base, version: 1, hash: 025ea29c2d3e28f7af730bf1e79b3b04}
    inputs:
      a: {}
    steps:
      turned:
        repeat: a
        start: 2 / 3
        next: 1 / turned
    formula: turned
    examples:
      - given: {a: 3}
        expect: 1.5
  lists_fold:
    version: 1
    from:
      - {set: base, version: 1, hash: 10a045f1236af7041201f9d2ff5e18aa}
    inputs:
      levels: {}
    formula: 1000 * count(levels) + 100 * min(levels) + 10 * max(levels) + sum(levels)
    examples:
      - given:
          levels: [1, 2, 4]
        expect: 3147
  filters_may_nest_a_fold:
    version: 1
    from:
      - {set: base, version: 1, hash: 7655d95f52293680405f32859352028f}
    inputs:
      levels: {}
    formula: sum(each in levels if each > max(levels) / 3)
    examples:
      - given:
          levels: [90, 30, 31]
        expect: 121
      - given:
          levels: []
        expect: 0
  a_list_has_a_default:
    version: 1
    from:
      - {set: base, version: 1, hash: 65d721923ca7d915b78373d5494d59b0}
    inputs:
      levels:
        default: [5, 6]
    formula: sum(levels)
    examples:
      - {expect: 11}
  lists_are_passed_on:
    version: 1
    from:
      - {set: base, version: 1, hash: d9ced0e332647d691434a1e16a9ff8c6}
    inputs:
      levels: {}
    formula: a_list_has_a_default() + a_list_has_a_default(...)
    examples:
      - given:
          levels: [1]
        expect: 12
  dice_are_splitmix:
    version: 1
    from:
      - {set: base, version: 1, hash: 082260c0e8e098f68f2181de94ed74b5}
    formula: random(0, 18446744073709551615)
    examples:
      - {expect: 6457827717110365317, seed: 1234567}
  each_draw_takes_the_next_output:
    version: 1
    from:
      - {set: base, version: 1, hash: 0fcaf6f5bb9cf290e5bf5193b02eb8b3}
    formula: random(1, 1) + random(1, 1000)
    examples:
      - {expect: 175, seed: 1234567}
  happens_compares_the_high_half:
    version: 1
    from:
      - {set: base, version: 1, hash: 1ca682302d5040d2aaa694dc4fbe8cd7}
    inputs:
      x: {}
    formula: happens(x)
    examples:
      - given: {x: 35.01}
        expect: true
        seed: 1234567
      - given: {x: 35}
        expect: false
        seed: 1234567
  a_step_is_drawn_once:
    version: 1
    from:
      - {set: base, version: 1, hash: 16f825c84cd836459d44192f0192daf3}
    steps:
      roll: random(1, 1000000)
    formula: roll - roll
    examples:
      - {expect: 0, seed: 1}
  only_next_is_drawn_each_round:
    version: 1
    from:
      - {set: base, version: 1, hash: 649ec030a17f18f9838b91e1703135a0}
    steps:
      roll: random(1, 1000000)
      total:
        repeat: 3
        start: 0
        next: total + roll
    formula: total % 3
    examples:
      - {expect: 0, seed: 5}
      - {expect: 0, seed: 6}
      - {expect: 0, seed: 7}
  anchors_and_folded_lines_work:
    version: 1
    from:
      - {set: base, version: 1, hash: 8b5c407b60f12166d81163dc71bccd88}
    inputs:
      first: {type: int, default: 4, min: 0}
      second: {type: int, default: 5, min: 0}
    formula: first * 10 + second
    examples:
      - {expect: 45}
  log10:
    version: 1
    from:
      - {set: overlay, version: 1, hash: 26588d2eadbcd8d572881f17c7f376b0}
    inputs:
      x: {}
    formula: x + 1
  a_rule_hides_a_built_in:
    version: 1
    from:
      - {set: overlay, version: 1, hash: 6eab05a63da47bb483db435a3e6d2ab8}
    formula: log10_twin(100)
    examples:
      - {expect: 101}
  an_override_reaches_every_caller:
    version: 1
    from:
      - {set: overlay, version: 1, hash: d246c2f5c5d402b0a8745edf8084a7c4}
    formula: calls_go_by_position_then_name()
    examples:
      - {expect: 1425}
