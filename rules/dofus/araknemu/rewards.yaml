# yaml-language-server: $schema=../../schemas/rules.schema.json
# Experience, prospecting and drops as Araknemu computes them. For faster levelling or more loot, change server_rate.
overrides:
  combat_xp:
    version: 1
    why:
      en: Araknemu has its own formula, with no stars, challenges or conquest. The winners do not share the experience.
      fr: >-
        Araknemu a sa propre formule, sans étoiles, défis ni conquête. Les vainqueurs ne se partagent pas
        l'expérience.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    inputs:
      monster_levels: {min: 0}
    params:
      highest_ratio:
        value: 1.3
        title: {en: Highest ratio, fr: Rapport maximal}
    tables:
      group_bonuses:
        rows: {0: 1, 1: 1, 2: 1.1, 3: 1.3, 4: 2.2, 5: 2.5, 6: 2.8, 7: 3.1, 8: 3.5}
    # approx, and the order of the factors, keep the rounding errors of the emulator's doubles.
    steps:
      xp_share: floor(approx(monster_xp) * server_rate)
      difficulty: approx(monster_levels) / team_levels
      ratio: min(highest_ratio, 1 + difficulty)
      level_factor:
        title: {en: Factor for the character's level, fr: Coefficient dû au niveau du personnage}
        formula: 1 + approx(level) / team_levels
      wisdom_factor:
        title: {en: Factor for Wisdom, fr: Coefficient dû à la Sagesse}
        formula: 1 + approx(wisdom) / 100
    formula: max(trunc(approx(xp_share) * ratio * group_bonus * level_factor * wisdom_factor), 0)
    examples:
      - given: {level: 57, wisdom: 304, winner_levels: [57, 87, 45], monster_levels: 356, monster_xp: 47000}
        expect: 417675
      - title: {en: Exact arithmetic would give 230, fr: Un calcul exact donnerait 230}
        given: {level: 50, wisdom: 15, winner_levels: [50], monster_levels: 0, monster_xp: 100}
        expect: 229

  prospecting:
    version: 1
    why:
      en: In Araknemu prospecting can be negative.
      fr: Dans Araknemu, la prospection peut être négative.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes:
      - {en: "Nothing keeps the result above 0.", fr: "Rien ne maintient le résultat au-dessus de 0."}
    inputs:
      chance: {typical: [-15, 0..600:100]}
    steps:
      from_chance: trunc(chance / chance_per_point)
    formula: from_class + prospecting_bonus + from_chance
    guarantees:
      never_negative: true
    examples:
      - given: {character_class: iop, prospecting_bonus: -110, chance: -19}
        expect: -11

  drop_chance:
    version: 1
    why:
      en: In Araknemu prospecting decides which items can drop, and does not change their chance.
      fr: Dans Araknemu, la prospection décide des objets qui peuvent tomber, sans changer leur chance.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes:
      - {en: "The chance is not capped, so it can be above 100.", fr: "La chance n'est pas plafonnée, et peut donc dépasser 100."}
    formula: rate * server_rate
    guarantees:
      at_most_100: true
    examples:
      - given: {rate: 10, prospecting: 150}
        expect: 10
