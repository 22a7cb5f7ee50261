# yaml-language-server: $schema=../../schemas/rules.schema.json
# What each side has built: the smithy strengthens siege engines, and the stonemason strengthens buildings.
topic: {en: Smithy and stonemason, fr: Forge et tailleur de pierre}
rules:
  smithy_factor:
    version: 1
    title: {en: Smithy factor, fr: Coefficient de la forge}
    description:
      en: Multiplies the damage of an upgraded catapult or ram.
      fr: Multiplie les dégâts d'une catapulte ou d'un bélier amélioré.
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      smithy_level: {typical: 0..20}
    params:
      factor_per_level:
        value: 1.0205
        title: {en: Factor for each level, fr: Coefficient par niveau}
      rounding:
        value: 0.005
        title: {en: Rounded to a multiple of, fr: Arrondi à un multiple de}
    steps:
      # Without approx, this power is a fraction too long to compute quickly from level 6 on.
      compounded:
        title: {en: Factor over all the levels, fr: Coefficient cumulé des niveaux}
        formula: approx(factor_per_level) ^ smithy_level
    formula: round(compounded / rounding) * rounding
    examples:
      - given: {smithy_level: 0}
        expect: 1
      - given: {smithy_level: 1}
        expect: 1.02
      - given: {smithy_level: 20}
        expect: 1.5

  stonemason_factor:
    version: 1
    title: {en: Stonemason factor, fr: Coefficient du tailleur de pierre}
    description:
      en: How many times sturdier the village's buildings are.
      fr: Le facteur qui multiplie la solidité des bâtiments du village.
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      stonemason_level: {typical: 0..20}
    params:
      bonus_per_level:
        value: 0.1
        title: {en: Added by each level, fr: Gain par niveau}
    formula: 1 + stonemason_level * bonus_per_level
    guarantees:
      never_weakens: result >= 1
      none_without_one: stonemason_level > 0 || result == 1
      levels_help: {never_falls_with: stonemason_level}
    examples:
      - given: {stonemason_level: 3}
        expect: 1.3
      - given: {stonemason_level: 20}
        expect: 3
