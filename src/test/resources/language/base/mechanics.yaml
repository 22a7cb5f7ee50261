format: 1
choices:
  troop: [spear, axe, bow]
rules:
  totals_go_over_a_range:
    version: 1
    inputs: {n: {type: int, max: 200}}
    returns: int
    formula: sum(k * k for k in 1..n + 1) + 1000 * product(k for k in 2..n if k != 3) + 1000000 * count(k % 2 == 0 for k in 1..n)
    examples:
      - {given: {n: 4}, expect: 2008055}
      - {given: {n: -5}, expect: 1000}
  a_total_has_its_expressions_type:
    version: 1
    inputs: {levels: {type: list, min: 1, min_items: 1}}
    formula: sum(1 / each for each in levels) + min(each / 4 for each in levels) + floor(max(sqrt(each) for each in levels)) + product(levels)
    examples:
      - {given: {levels: [2, 4, 16]}, expect: 133.3125}
  a_power_of_an_item_or_an_index_is_whole:
    version: 1
    inputs: {n: {type: int, min: 0, max: 20}, levels: {type: list, min: 0, max: 20}}
    returns: int
    steps:
      threes: {repeat: n, index: turn, start: 0, next: threes + 3 ^ (turn - 1)}
    formula: sum(2 ^ (k - 1) for k in 1..n) + 100 * threes + sum(10 ^ each for each in levels)
    examples:
      - {given: {n: 4, levels: [4, 5]}, expect: 114015}
  totals_nest:
    version: 1
    formula: sum(sum(a * b for b in 1..a) for a in 1..3)
    examples:
      - {expect: 25}
  each_item_rolls_its_own_dice:
    version: 1
    inputs: {n: {type: int, min: 0, max: 4}}
    steps:
      shared: random(1, 2)
    formula: sum(shared * 100 + random(k, k + 1) for k in 1..n if happens(50)) * 0 + sum(random(k, k) for k in 1..n)
    examples:
      - {given: {n: 4}, seed: 1, expect: 10}
  a_raid:
    version: 1
    inputs:
      army: {type: int, per: troop, min: 0, default: 0}
      defence: {type: int, min: 0}
    tables:
      strength: {rows: {spear: 10, axe: 40, bow: 25}}
    steps:
      attack: sum(army[t] * strength[t] for t in troop)
    results:
      lost_share: defence / max(attack + defence, 1)
      survivors:
        per: troop
        returns: int
        formula: floor(army[troop] * (1 - lost_share))
      wiped_out: sum(survivors) == 0
    examples:
      - given: {army: {axe: 10, spear: 20}, defence: 200}
        expect: {lost_share: 0.25, survivors: {spear: 15, axe: 7, bow: 0}, wiped_out: false}
      - given: {army.BOW: 1, defence: 1}
        expect: {wiped_out: true}
  results_are_read_in_formulas:
    version: 1
    inputs:
      army: {type: int, per: troop, min: 0, default: {spear: 20, axe: 10, bow: 0}}
      kind: troop
    steps:
      first: a_raid(defence = 200, ...)
      left: {per: troop, formula: "first.survivors[troop]"}
    formula: a_raid(army, 600).lost_share + a_raid(left, 0).survivors.axe * 10 + first.survivors[kind] * 100 + army[kind] * 10000
    examples:
      - {given: {kind: spear}, expect: 201570.5}
      - {given: {kind: axe}, expect: 100770.5}
  results_share_one_roll:
    version: 1
    returns: int
    steps:
      die: random(1, 6)
    formula: die + random(0, 1) * 10
    results:
      doubled: die * 2
      other: random(1, 4)
  a_step_keeps_a_calls_results:
    version: 1
    steps:
      roll: results_share_one_roll()
    formula: roll % 10 * 2 - roll.doubled
    examples:
      - {seed: 1, expect: 0}
      - {seed: 2, expect: 0}
  next_values_come_from_the_old_ones:
    version: 1
    inputs: {n: {type: int, min: 0, max: 200}}
    steps:
      pair:
        repeat: n
        start: {a: 0, b: 1, kept: 7}
        next: {a: b, b: a + b}
    formula: pair.a * 10 + pair.kept
    examples:
      - {given: {n: 10}, expect: 557}
      - {given: {n: 100}, expect: 3542248481792619150757}
  a_repeat_ends_early:
    version: 1
    inputs: {hp: {type: int, max: 60}}
    steps:
      fight:
        repeat: 1e9
        index: turn
        start: {hp: hp, eroded: 0}
        until: hp <= 0
        steps:
          hit: 10 + turn
          never: 1 / (hp - hp + turn - 1)
        next:
          hp: hp - hit
          eroded: eroded + if(turn > 1, hit / 10 + 0 * never, 0)
    formula: fight.turn * 100 + fight.eroded
    examples:
      - {given: {hp: 30}, expect: 302.5}
      - {given: {hp: 0}, expect: 0}
  one_value_has_an_index_and_an_end:
    version: 1
    steps:
      total: {repeat: 10, index: level, start: 0, until: level > 4, next: total + level}
    formula: total * 10 + total.level
    examples:
      - {expect: 104}
  a_rounds_step_rolls_once_a_round:
    version: 1
    inputs: {goal: {type: int, min: 0, max: 12}}
    steps:
      bonus: random(0, 1)
      race:
        repeat: 8
        index: turns
        start: {left: goal, gap: 0}
        until: left <= 0
        steps:
          die: random(1, 3) + bonus
        next:
          left: left - die
          gap: gap + die - die
    formula: race.gap
    results:
      turns: race.turns
    examples:
      - {given: {goal: 12}, seed: 5, expect: 0}
