# yaml-language-server: $schema=../../schemas/rules.schema.json
# Critical hits and critical failures. The game writes both as "1 in N": the lower N, the more often.
topic: {en: Critical hits, fr: Coups critiques}
rules:
  critical_rate:
    version: 1
    title: {en: Critical hit rate (1 in N), fr: Taux de coup critique (1 sur N)}
    description:
      en: One hit in this many is critical. 0 means never.
      fr: Un coup sur ce nombre est critique. 0 signifie jamais.
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      base:
        title: {en: Base critical rate, fr: Taux de critique de base}
        description:
          en: The N of the "1 in N" shown on the spell or weapon. It is 0 if it has no critical hit.
          fr: Le N du « 1 sur N » affiché sur le sort ou l'arme. Indiquez 0 s'il n'y a pas de coup critique.
        type: int
        unit: 1/N
        typical: [30, 50]
      critical_bonus:
        title: {en: Critical hit bonus, fr: Bonus de coups critiques}
        description:
          en: The attacker's bonus to critical hits, from equipment and effects.
          fr: Le bonus aux coups critiques que l'attaquant tire de son équipement et de ses effets.
        type: int
        default: 0
        typical: [0, 5, 20]
      critical_malus:
      agility: {default: 0}
    params:
      agility_factor:
        value: 2.9901
        title: {en: Factor of the Agility curve, fr: Coefficient de la courbe d'Agilité}
      agility_offset:
        value: 12
        title: {en: Added to Agility, fr: Valeur ajoutée à l'Agilité}
      lowest_base:
        value: 2
        title: {en: Lowest base that allows a critical hit, fr: Plus petite base permettant un critique}
      best_rate:
        value: 2
        title: {en: Best possible rate, fr: Meilleur taux possible}
    steps:
      modified_base:
        title: {en: Rate with bonus and penalty, fr: Taux avec bonus et malus}
        formula: base - critical_bonus + critical_malus
      with_agility:
        title: {en: Rate with Agility, fr: Taux avec l'Agilité}
        formula: floor(modified_base * agility_factor / ln(max(agility, 0) + agility_offset))
    formula:
      - when: base < lowest_base
        then: 0
      - else: max(with_agility, best_rate)
    examples:
      - given: {base: 50, critical_bonus: 5, agility: 100}
        expect: 28
      - title: {en: No Agility makes the rate worse, fr: Sans Agilité le taux se dégrade}
        given: {base: 50}
        expect: 60
      - title: {en: The best possible rate, fr: Le meilleur taux possible}
        given: {base: 30, critical_bonus: 40}
        expect: 2
      - title: {en: A spell with no critical hit, fr: Un sort sans coup critique}
        given: {base: 0, critical_bonus: 40}
        expect: 0

  critical_chance:
    version: 1
    title: {en: Chance of a critical hit, fr: Chance de coup critique}
    unit: "%"
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      base:
        title: {en: Base critical rate, fr: Taux de critique de base}
        description:
          en: The N of the "1 in N" shown on the spell or weapon. It is 0 if it has no critical hit.
          fr: Le N du « 1 sur N » affiché sur le sort ou l'arme. Indiquez 0 s'il n'y a pas de coup critique.
        type: int
        unit: 1/N
        typical: [30, 50]
      critical_bonus:
        title: {en: Critical hit bonus, fr: Bonus de coups critiques}
        description:
          en: The attacker's bonus to critical hits, from equipment and effects.
          fr: Le bonus aux coups critiques que l'attaquant tire de son équipement et de ses effets.
        type: int
        default: 0
        typical: [0, 5, 20]
      critical_malus:
      agility: {default: 0}
    steps:
      rate:
        title: {en: Critical hit rate (1 in N), fr: Taux de coup critique (1 sur N)}
        formula: critical_rate(base, critical_bonus, critical_malus, agility)
    formula: if(rate > 0, 100 / rate, 0)
    examples:
      - given: {base: 50, critical_bonus: 5, agility: 100}
        expect: 3.57
        within: 0.005
      - given: {base: 0}
        expect: 0

  critical_failure_chance:
    version: 2
    title: {en: Chance of a critical failure, fr: Chance d'échec critique}
    description:
      en: It depends on the spell alone, never on the caster.
      fr: Elle ne dépend que du sort, jamais du lanceur.
    unit: "%"
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      en: A failure rate below 1 means that the spell never fails.
      fr: Un taux d'échec inférieur à 1 signifie que le sort n'échoue jamais.
    inputs:
      failure_rate:
        title: {en: Failure rate, fr: Taux d'échec}
        description:
          en: The N of the spell's "1 in N" failure rate. It is 0 if it cannot fail.
          fr: Le N du taux d'échec « 1 sur N » du sort. Indiquez 0 s'il ne peut pas échouer.
        type: int
        unit: 1/N
        typical: [0, 20, 40, 50, 100]
      failure_malus:
        title: {en: Critical failure penalty, fr: Malus d'échecs critiques}
        description:
          en: The caster's added critical failures, as a positive number. Not every server counts them.
          fr: Les échecs critiques ajoutés au lanceur, en nombre positif. Certains jeux de règles les ignorent.
        type: int
        default: 0
        typical: [0, 10]
    formula: if(failure_rate >= 1, 100 / failure_rate, 0)
    guarantees:
      a_percentage: result >= 0 && result <= 100
    examples:
      - given: {failure_rate: 40}
        expect: 2.5
      - given: {failure_rate: 0}
        expect: 0
      - title: {en: A penalty changes nothing, fr: Un malus ne change rien}
        given: {failure_rate: 40, failure_malus: 15}
        expect: 2.5
