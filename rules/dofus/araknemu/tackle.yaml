# yaml-language-server: $schema=../../schemas/rules.schema.json
# The chance to walk away from tacklers as Araknemu computes it.
overrides:
  escape_chance:
    version: 1
    why:
      en: Araknemu does not round the chance to escape, and negative Agility counts.
      fr: Araknemu n'arrondit pas la chance de fuir, et une Agilité négative compte.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    params:
      agility_offset:
        value: 25
        title: {en: Added to each side's Agility, fr: Valeur ajoutée à l'Agilité de chacun}
      scale:
        value: 3
        title: {en: Scale of the chance, fr: Échelle de la chance}
    steps:
      mover:
        title: {en: Weight of the one who moves, fr: Poids de celui qui s'éloigne}
        formula: agility + agility_offset
    formula: >-
      100 * product(clamp(scale * mover / max(mover + tackler + agility_offset, 1) - 1, 0, 1)
      for tackler in tackler_agilities)
    examples:
      - given: {agility: 100, tackler_agilities: [50]}
        expect: 87.5
      - given: {agility: 100, tackler_agilities: [50, 100]}
        expect: 43.75
