# yaml-language-server: $schema=../../schemas/rules.schema.json
# Tackles as Araknemu computes them. The three rules share these two params, so that they stay in step.
params:
  tackle_agility_offset:
    value: 25
    title: {en: Added to each side's Agility in a tackle, fr: Valeur ajoutée à l'Agilité de chacun dans un tacle}
  tackle_scale:
    value: 3
    title: {en: Scale of the chance to escape, fr: Échelle de la chance de fuir}
overrides:
  escape_chance:
    version: 1
    why:
      en: Araknemu does not round the chance to escape, and negative Agility counts.
      fr: Araknemu n'arrondit pas la chance de fuir, et une Agilité négative compte.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    steps:
      mover:
        title: {en: Weight of the one who moves, fr: Poids de celui qui s'éloigne}
        formula: agility + tackle_agility_offset
    formula: >-
      100 * product(clamp(tackle_scale * mover / max(mover + tackler + tackle_agility_offset, 1) - 1, 0, 1)
      for tackler in tackler_agilities)
    examples:
      - given: {agility: 100, tackler_agilities: [50]}
        expect: 87.5
      - given: {agility: 100, tackler_agilities: [50, 100]}
        expect: 43.75

  is_tackled:
    version: 1
    why:
      en: Araknemu rolls against the chance to escape itself, not against a rounded score.
      fr: Araknemu fait le jet contre la chance de fuir elle-même, et non contre un score arrondi.
    description:
      en: The tackle holds unless the character escapes.
      fr: Le tacle réussit sauf si le personnage parvient à fuir.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    steps:
      mover:
        title: {en: Weight of the one who moves, fr: Poids de celui qui s'éloigne}
        formula: agility + tackle_agility_offset
      escape:
        title: {en: Chance to escape from 0 to 1, fr: Chance de fuir de 0 à 1}
        formula: clamp(tackle_scale * mover / max(mover + tackler_agility + tackle_agility_offset, 1) - 1, 0, 1)
    formula: happens(100 * (1 - escape))
    examples:
      - title: {en: No way out, fr: Aucune chance de fuir}
        given: {agility: 0, tackler_agility: 25}
        seed: 1
        expect: true
      - title: {en: A sure escape, fr: Une fuite certaine}
        given: {agility: 25, tackler_agility: 0}
        seed: 1
        expect: false

  tackle_ap_loss:
    version: 1
    why:
      en: Araknemu takes AP in proportion to the chance of being tackled, which it does not round.
      fr: Araknemu retire des PA en proportion du risque d'être taclé, qu'il n'arrondit pas.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    steps:
      mover:
        title: {en: Weight of the one who moves, fr: Poids de celui qui s'éloigne}
        formula: agility + tackle_agility_offset
      # approx keeps the rounding errors of the emulator's doubles, which can spare one AP.
      escape:
        title: {en: Chance to escape from 0 to 1, fr: Chance de fuir de 0 à 1}
        formula: clamp(tackle_scale * approx(mover) / max(mover + tackler_agility + tackle_agility_offset, 1) - 1, 0, 1)
    formula: trunc(action_points * (1 - escape))
    examples:
      - given: {action_points: 9, agility: 263, tackler_agility: 243}
        expect: 4
      - title: {en: Exact arithmetic would take 4, fr: Un calcul exact en retirerait 4}
        given: {action_points: 10, agility: 15, tackler_agility: 10}
        expect: 3
