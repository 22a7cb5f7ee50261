# Steps, calls, choices, tables, cases, repeats, lists and dice.
rules:
  steps_stand_in_any_order:
    version: 1
    inputs: [a]
    steps:
      last: first * 2
      first: a + 1
    formula: last
    examples:
      - {given: {a: 3}, expect: 8}
  only_what_is_needed_is_evaluated:
    version: 1
    inputs: [a]
    steps:
      inverse: 1 / a
    formula: if(a != 0 && inverse > 0 || a == 0, 1, inverse)
    examples:
      - {given: {a: 0}, expect: 1}
      - {given: {a: -2}, expect: -0.5}
  a_quoted_ternary_works:
    version: 1
    inputs: [a]
    formula: "a > 0 ? 1 : a < 0 ? -1 : 0"
    examples:
      - {given: {a: -5}, expect: -1}
      - {given: {a: 0}, expect: 0}
  digits:
    version: 1
    inputs: {a: , b: {default: 2}, x: {default: 3}}
    formula: 100 * a + 10 * b + x
    examples:
      - {given: {a: 1}, expect: 123}
  calls_go_by_position_then_name:
    version: 1
    formula: digits(4, x = 5)
    examples:
      - {expect: 425}
  dots_pass_on_the_callers_inputs:
    version: 1
    inputs: [a, b, x]
    formula: digits(9, x = 1, ...)
    examples:
      - {given: {a: 5, b: 6, x: 7}, expect: 961}
  an_approximate_argument_stays_approximate:
    version: 1
    formula: digits(0, 0, approx(0.1)) * 3 == 0.3
    examples:
      - {expect: false}
  log10_twin:
    version: 1
    inputs: [x]
    formula: log10(x)
    examples:
      - {given: {x: 100}, expect: 2}
  choices_compare_with_quoted_names:
    version: 1
    inputs: [colour]
    formula: if(colour == 'red', 1, if('BLUE' != colour, 2, 3))
    examples:
      - {given: {colour: red}, expect: 1}
      - {given: {colour: Green}, expect: 2}
      - {given: {colour: blue}, expect: 3}
  yaml_words_can_be_choices:
    version: 1
    inputs: {said: answer}
    formula: said == 'no' || said == 'cra'
    examples:
      - {given: {said: no}, expect: yes}
      - {given: {said: on}, expect: non}
      - {given: {said: CRA}, expect: TRUE}
  dégâts:
    version: 1
    inputs: {énergie: int}
    formula: énergie * 2
    examples:
      - {given: {énergie: 4}, expect: 8}
  tables_take_two_keys:
    version: 1
    inputs: [colour, a]
    tables:
      price:
        default: 7
        rows:
          red: {1: 10, 500: 2.5}
          blue: {-1: 4}
    formula: price[colour][a]
    examples:
      - {given: {colour: red, a: 1}, expect: 10}
      - {given: {colour: red, a: 500}, expect: 2.5}
      - {given: {colour: red, a: 2}, expect: 7}
      - {given: {colour: blue, a: -1}, expect: 4}
      - {given: {colour: green, a: 1}, expect: 7}
  spans_include_both_ends:
    version: 1
    inputs: {a: int}
    tables:
      bonus: {default: 0, rows: {..-10: -1, -9..-1: 0.5, 0: 9, 10..19: 2, 1000000000000..: 3}}
    formula: bonus[a]
    examples:
      - {given: {a: -9223372036854775809}, expect: -1}
      - {given: {a: -10}, expect: -1}
      - {given: {a: -9}, expect: 0.5}
      - {given: {a: -1}, expect: 0.5}
      - {given: {a: 0}, expect: 9}
      - {given: {a: 9}, expect: 0}
      - {given: {a: 10}, expect: 2}
      - {given: {a: 19}, expect: 2}
      - {given: {a: 20}, expect: 0}
      - {given: {a: 9223372036854775807}, expect: 3}
  each_row_has_spans_of_its_own:
    version: 1
    inputs: {a: int, b: int}
    tables:
      grid:
        rows:
          ..9: {..4: 1, 5..: 2}
          10..: {..7: 3, 8..: 4}
    formula: grid[a][b]
    examples:
      - {given: {a: 9, b: 4}, expect: 1}
      - {given: {a: 9, b: 5}, expect: 2}
      - {given: {a: 0, b: 8}, expect: 2}
      - {given: {a: 10, b: 7}, expect: 3}
      - {given: {a: 10, b: 8}, expect: 4}
  the_first_case_that_holds_wins:
    version: 1
    inputs: [a]
    formula:
      - {when: a > 10, then: 1}
      - {when: a > 5, then: 2}
      - else: 3
    examples:
      - {given: {a: 11}, expect: 1}
      - {given: {a: 6}, expect: 2}
      - {given: {a: 5}, expect: 3}
  a_repeat_widens_its_value:
    version: 1
    inputs: [a]
    steps:
      halved: {repeat: a, start: 8, next: halved / 2}
    formula: halved
    examples:
      - {given: {a: 0}, expect: 8}
      - {given: {a: 4}, expect: 0.5}
      - {given: {a: 70}, expect: 1/147573952589676412928}
  a_repeat_can_swap_top_and_bottom:
    version: 1
    inputs: [a]
    steps:
      turned: {repeat: a, start: 2 / 3, next: 1 / turned}
    formula: turned
    examples:
      - {given: {a: 3}, expect: 1.5}
  lists_fold:
    version: 1
    inputs: [levels]
    formula: 1000 * count(levels) + 100 * min(levels) + 10 * max(levels) + sum(levels)
    examples:
      - {given: {levels: [1, 2, 4]}, expect: 3147}
  filters_may_nest_a_fold:
    version: 1
    inputs: [levels]
    formula: sum(each in levels if each > max(levels) / 3)
    examples:
      - {given: {levels: [90, 30, 31]}, expect: 121}
      - {given: {levels: []}, expect: 0}
  a_list_has_a_default:
    version: 1
    inputs: {levels: {default: [5, 6]}}
    formula: sum(levels)
    examples:
      - {expect: 11}
  lists_are_passed_on:
    version: 1
    inputs: [levels]
    formula: a_list_has_a_default() + a_list_has_a_default(...)
    examples:
      - {given: {levels: [1]}, expect: 12}
  dice_are_splitmix:
    version: 1
    formula: random(0, 18446744073709551615)
    examples:
      - {seed: 1234567, expect: 6457827717110365317}
  each_draw_takes_the_next_output:
    version: 1
    formula: random(1, 1) + random(1, 1000)
    examples:
      - {seed: 1234567, expect: 175}
  happens_compares_the_high_half:
    version: 1
    inputs: [x]
    formula: happens(x)
    examples:
      - {given: {x: 35.01}, expect: true, seed: 1234567}
      - {given: {x: 35}, expect: false, seed: 1234567}
  a_step_is_drawn_once:
    version: 1
    steps:
      roll: random(1, 1000000)
    formula: roll - roll
    examples:
      - {seed: 1, expect: 0}
  only_next_is_drawn_each_round:
    version: 1
    steps:
      roll: random(1, 1000000)
      total: {repeat: 3, start: 0, next: total + roll}
    formula: total % 3
    examples:
      - {seed: 5, expect: 0}
      - {seed: 6, expect: 0}
      - {seed: 7, expect: 0}
  anchors_and_folded_lines_work:
    version: 1
    inputs:
      first: &bounded {type: int, min: 0, default: 4}
      second: {<<: *bounded, default: 5}
    formula: >-
      first * 10
      + second
    examples:
      - expect: 45
