# yaml-language-server: $schema=../../schemas/rules.schema.json
# Walking away from an adjacent enemy: the odds, the roll, and what a failure costs.
topic: {en: Tackle, fr: Tacle}
rules:
  tackle_escape:
    version: 1
    title: {en: Score to escape a tackle, fr: Score d'esquive d'un tacle}
    description:
      en: The number that the tackle roll must not exceed. It can be below 0 or above 100.
      fr: Le nombre que le jet de tacle ne doit pas dépasser. Il peut être inférieur à 0 ou supérieur à 100.
    unit: "%"
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      en: Negative Agility counts as 0, on both sides.
      fr: Une Agilité négative vaut 0, des deux côtés.
    inputs:
      agility:
        description:
          en: The total Agility of the character who moves away.
          fr: L'Agilité totale du personnage qui s'éloigne.
        same_as: agility
      tackler_agility:
    params:
      agility_offset:
        value: 25
        title: {en: Added to each side's Agility, fr: Valeur ajoutée à l'Agilité de chacun}
      scale:
        value: 300
        title: {en: Scale of the score, fr: Échelle du score}
      penalty:
        value: 100
        title: {en: Taken off the score, fr: Valeur retirée du score}
    steps:
      mover:
        title: {en: Weight of the one who moves, fr: Poids de celui qui s'éloigne}
        formula: max(agility, 0) + agility_offset
      tackler:
        title: {en: Weight of the tackler, fr: Poids du tacleur}
        formula: max(tackler_agility, 0) + agility_offset
    formula: floor(scale * mover / (mover + tackler)) - penalty
    guarantees:
      agility_helps: {never_falls_with: agility}
    examples:
      - given: {agility: 100, tackler_agility: 50}
        expect: 87
      - title: {en: No way out, fr: Aucune chance de fuir}
        given: {agility: 0, tackler_agility: 200}
        expect: -70

  is_tackled:
    version: 1
    title: {en: Whether the tackle holds, fr: Réussite du tacle}
    description:
      en: The roll starts at 0 and a tie escapes, so a score of 87 gets away 88 times in 100.
      fr: >-
        Le jet part de 0 et l'égalité permet de fuir : un score de 87 réussit donc 88 fois sur 100.
    returns: bool
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      agility:
        description:
          en: The total Agility of the character who moves away.
          fr: L'Agilité totale du personnage qui s'éloigne.
        typical: [0, 100, 200]
        same_as: agility
      tackler_agility: {typical: [50, 200]}
    steps:
      roll:
        title: {en: Tackle roll, fr: Jet de tacle}
        formula: random(0, 99)
      escape:
        title: {en: Escape score, fr: Score d'esquive}
        formula: tackle_escape(agility, tackler_agility)
    formula: roll > escape
    examples:
      - title: {en: A roll of 56 against 87, fr: Un jet de 56 contre 87}
        given: {agility: 100, tackler_agility: 50}
        seed: 1
        expect: false
      - title: {en: A roll of 90 against 87, fr: Un jet de 90 contre 87}
        given: {agility: 100, tackler_agility: 50}
        seed: 23
        expect: true

  escape_chance:
    version: 1
    title: {en: Chance to escape every tackler, fr: Chance d'échapper à tous les tacleurs}
    unit: "%"
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes: {en: Each tackler has a separate roll., fr: Chaque tacleur fait l'objet d'un jet distinct.}
    inputs:
      agility:
        description:
          en: The total Agility of the character who moves away.
          fr: L'Agilité totale du personnage qui s'éloigne.
        same_as: agility
      tackler_agilities:
        title: {en: Tacklers' Agility, fr: Agilité des tacleurs}
        description: {en: The total Agility of each adjacent enemy., fr: L'Agilité totale de chaque ennemi au contact.}
        type: list
        typical: [[50], [200], [50, 100], [100, 100, 200]]
    # The roll goes from 0 to 99 and a tie escapes, so one more roll escapes than the score says.
    formula: 100 * product(clamp(tackle_escape(agility, tackler) + 1, 0, 100) / 100 for tackler in tackler_agilities)
    examples:
      - given: {agility: 100, tackler_agilities: [50]}
        expect: 88
      - given: {agility: 100, tackler_agilities: [50, 100]}
        expect: 44.88
      - title: {en: Nobody is adjacent, fr: Personne n'est au contact}
        given: {agility: 0, tackler_agilities: []}
        expect: 100

  tackle_ap_loss:
    version: 1
    title: {en: AP lost when tackled, fr: PA perdus sur un tacle}
    unit: {en: AP, fr: PA}
    returns: int
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      - en: The escape score is held between 0 and 100, so a tackle neither gives AP nor takes more than are left.
        fr: >-
          Le score d'esquive est ramené entre 0 et 100 : un tacle ne rend pas de PA et n'en prend pas plus qu'il
          n'en reste.
      - {en: The loss is rounded down., fr: La perte est arrondie à l'entier inférieur.}
    inputs:
      action_points:
        title: {en: AP left, fr: PA restants}
        description:
          en: The AP that the character has at the moment of the tackle.
          fr: Les PA dont le personnage dispose au moment du tacle.
        type: int
        min: 0
        typical: [3, 6, 10]
      agility:
        description:
          en: The total Agility of the character who was tackled.
          fr: L'Agilité totale du personnage taclé.
        same_as: agility
      tackler_agility:
    steps:
      escape:
        title: {en: Escape score that counts, fr: Score d'esquive retenu}
        formula: clamp(tackle_escape(agility, tackler_agility), 0, 100)
    formula: floor(action_points * (100 - escape) / 100)
    guarantees:
      within_the_points: result >= 0 && result <= action_points
    examples:
      - given: {action_points: 7, agility: 100, tackler_agility: 100}
        expect: 3
      - given: {action_points: 8, agility: 0, tackler_agility: 200}
        expect: 8

  tackle_mp_loss:
    version: 1
    title: {en: MP lost when tackled, fr: PM perdus sur un tacle}
    unit: {en: MP, fr: PM}
    returns: int
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    inputs:
      movement_points:
        title: {en: MP left, fr: PM restants}
        description:
          en: The MP that the character has at the moment of the tackle.
          fr: Les PM dont le personnage dispose au moment du tacle.
        type: int
        min: 0
        typical: 1..6
    formula: movement_points
    examples:
      - given: {movement_points: 3}
        expect: 3
