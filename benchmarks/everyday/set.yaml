# Formulas of the kinds that admins write, for EverydayBenchmark. Each names the game that publishes it.
format: 1
extends: dofus/house
choices:
  pokemon_type: [fire, water, grass, electric, ground]
rules:
  # OGame: the metal that a metal mine costs, and what it yields an hour
  mine_cost:
    version: 1
    inputs: {level: int}
    returns: int
    formula: floor(60 * 1.5 ^ (level - 1))
  mine_yield:
    version: 1
    inputs: {level: int, speed: int}
    returns: int
    formula: floor(30 * level * 1.1 ^ level * speed)

  # Any game
  savings:
    version: 1
    inputs: {amount: int, days: int}
    returns: int
    formula: floor(amount * 1.002 ^ days)
  share:
    version: 1
    inputs: {amount: int, percent: int}
    returns: int
    formula: floor(amount * percent / 100)
  boosted_xp:
    version: 1
    inputs: {xp: int, rate: decimal}
    returns: int
    formula: floor(xp * rate * 1.15)

  # OGame: seconds of flight
  flight_time:
    version: 1
    inputs: {distance: {type: int, min: 0}, ship_speed: {type: int, min: 1}, tenths: {type: int, min: 1}}
    returns: int
    formula: round(35000 / tenths * sqrt(distance * 10 / ship_speed) + 10)

  # Travian: what a level of the main building costs, and the wood for several levels
  level_cost:
    version: 1
    inputs: {first_cost: {type: int, min: 0}, level: {type: int, min: 1}}
    returns: int
    formula: 5 * round(first_cost * 1.28 ^ (level - 1) / 5)
  building_cost:
    version: 1
    inputs: {level: {type: int, min: 1}}
    results:
      wood: {returns: int, formula: "level_cost(70, level)"}
      clay: {returns: int, formula: "level_cost(40, level)"}
      iron: {returns: int, formula: "level_cost(60, level)"}
      crop: {returns: int, formula: "level_cost(20, level)"}
  upgrade_cost:
    version: 1
    inputs: {from_level: {type: int, min: 0}, to_level: int}
    returns: int
    formula: sum(level_cost(70, level) for level in from_level + 1..to_level)

  # RuneScape: the XP for a level
  skill_xp:
    version: 1
    inputs: {level: {type: int, min: 1}}
    returns: int
    formula: floor(sum(floor(n + 300 * 2 ^ (n / 7)) for n in 1..level - 1) / 4)

  # Pokémon: an attack's damage, and the turns that a badly poisoned one lasts
  attack_damage:
    version: 1
    inputs: {level: int, power: int, attack: int, defence: {type: int, min: 1}, move: pokemon_type, target: pokemon_type}
    returns: int
    tables:
      effect:
        default: 1
        rows:
          fire: {fire: 0.5, water: 0.5, grass: 2}
          water: {fire: 2, water: 0.5, grass: 0.5, ground: 2}
          grass: {fire: 0.5, water: 2, grass: 0.5, ground: 2}
          electric: {water: 2, grass: 0.5, electric: 0.5, ground: 0}
          ground: {fire: 2, grass: 0.5, electric: 2}
    steps:
      base: floor(floor(floor(2 * level / 5 + 2) * power * attack / defence) / 50) + 2
    formula: floor(base * effect[move][target])
  poisoned_turns:
    version: 1
    inputs: {hp: int, max_hp: int}
    returns: int
    steps:
      left:
        repeat: 100
        index: turn
        start: hp
        until: left <= 0
        next: left - max(floor(max_hp / 16), 1) * turn
    formula: left.turn

  # League of Legends: a champion's stat at a level
  grown_stat:
    version: 1
    inputs: {base: decimal, growth: decimal, level: int}
    formula: base + growth * (level - 1) * (0.7025 + 0.0175 * (level - 1))

  # Minecraft: the XP for a level
  total_xp:
    version: 1
    inputs: {level: int}
    returns: int
    formula:
      - {when: level <= 16, then: level ^ 2 + 6 * level}
      - {when: level <= 31, then: floor(2.5 * level ^ 2 - 40.5 * level + 360)}
      - else: floor(4.5 * level ^ 2 - 162.5 * level + 2220)

  # Cookie Clicker: the price of one more building
  next_price:
    version: 1
    inputs: {base_price: int, owned: {type: int, min: 0}}
    returns: int
    formula: ceil(base_price * 1.15 ^ owned)

  # Dota 2: magic resistances that stack
  stacked_resistance:
    version: 1
    inputs: {percents: list}
    formula: 100 * (1 - product(1 - each / 100 for each in percents))

  # Chess, and many a PvP ladder: the score that an Elo rating expects
  expected_score:
    version: 1
    inputs: {rating: int, other_rating: int}
    formula: 1 / (1 + 10 ^ ((other_rating - rating) / 400))

  # Dungeons & Dragons, 5th edition: the level for some XP
  character_level:
    version: 1
    inputs: {xp: {type: int, min: 0}}
    returns: int
    tables:
      needed:
        rows: {1: 0, 2: 300, 3: 900, 4: 2700, 5: 6500, 6: 14000, 7: 23000, 8: 34000, 9: 48000, 10: 64000, 11: 85000,
          12: 100000, 13: 120000, 14: 140000, 15: 165000, 16: 195000, 17: 225000, 18: 265000, 19: 305000, 20: 355000}
    formula: max(level for level in 1..20 if needed[level] <= xp)
