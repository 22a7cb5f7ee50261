# yaml-language-server: $schema=../../schemas/rules.schema.json
# Spells that take action points (AP) or movement points (MP) away. The same rules serve for both.
topic: {en: AP and MP removal, fr: Retrait de PA et de PM}
rules:
  dodge_score:
    version: 1
    title: {en: AP or MP dodge, fr: Esquive PA ou PM}
    description:
      en: One score, worked out the same way for the caster and for the target.
      fr: Un même score, calculé de la même façon pour le lanceur et pour la cible.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    inputs:
      wisdom:
        description:
          en: The total Wisdom of this character, caster or target.
          fr: La Sagesse totale de ce personnage, lanceur ou cible.
      item_dodge:
        title: {en: Dodge from items, fr: Esquive des objets}
        description:
          en: The AP or MP dodge on this character's equipment.
          fr: L'esquive PA ou PM de l'équipement de ce personnage.
    params:
      wisdom_per_point:
        value: 4
        title: {en: Wisdom for one point of dodge, fr: Sagesse pour un point d'esquive}
    formula: wisdom / wisdom_per_point + item_dodge
    examples:
      - given: {wisdom: 250, item_dodge: 10}
        expect: 72.5

  point_removal_chance:
    version: 1
    title: {en: Chance to remove one AP or MP, fr: Chance de retirer un PA ou un PM}
    description:
      en: The chance for a single point. It falls as the target runs out of points.
      fr: La chance pour un seul point. Elle baisse à mesure que la cible en perd.
    unit: "%"
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      points_left:
      points_max:
      wisdom:
        description: {en: The caster's total Wisdom., fr: La Sagesse totale du lanceur.}
        same_as: wisdom
      dodge:
      item_dodge:
    params:
      base:
        value: 50
        title: {en: Chance between equals, fr: Chance à forces égales}
      minimum:
        value: 0
        title: {en: Lowest chance, fr: Chance minimale}
      cap:
        value: 100
        title: {en: Highest chance, fr: Chance maximale}
      wisdom_per_point:
        value: 4
        title: {en: Wisdom for one point of removal, fr: Sagesse pour un point de retrait}
    steps:
      share:
        title: {en: Share of points left, fr: Part des points restants}
        formula: points_left / max(points_max, 1)
      removal:
        title: {en: Caster's removal, fr: Retrait du lanceur}
        formula: wisdom / wisdom_per_point
      before_limits:
        title: {en: Chance before limits, fr: Chance avant les bornes}
        formula: ceil(share * removal / max(dodge, 1) * base)
    formula: clamp(before_limits, minimum, cap)
    guarantees:
      a_percentage: result >= 0 && result <= 100
    warnings:
      points_over_start:
        when: points_left > points_max
        text:
          en: More points are left than the target started with. Check both figures.
          fr: Il reste plus de points que la cible n'en avait au départ. Vérifiez ces deux valeurs.
    examples:
      - given: {points_left: 6, points_max: 6, wisdom: 200, dodge: 100}
        expect: 25
      - given: {points_left: 3, points_max: 6, wisdom: 200, dodge: 100}
        expect: 13

  points_removed:
    version: 1
    title: {en: AP or MP removed by a spell, fr: PA ou PM retirés par un sort}
    description:
      en: Rolls once for each point that the spell goes after, on what the target then has left.
      fr: Fait un jet pour chaque point visé par le sort, d'après ce qu'il reste alors à la cible.
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      en: Attempts stop once the target has no point left.
      fr: Les tentatives cessent dès que la cible n'a plus de point.
    inputs:
      attempts:
        title: {en: Attempts, fr: Tentatives}
        description:
          en: How many points the spell tries to take.
          fr: Le nombre de points que le sort essaie de prendre.
        type: int
        min: 0
        typical: 1..3
      points_left:
        description:
          en: The AP or MP that the target has before the spell.
          fr: Les PA ou PM de la cible avant le sort.
        typical: [3, 6]
        same_as: points_left
      points_max:
      wisdom:
        description: {en: The caster's total Wisdom., fr: La Sagesse totale du lanceur.}
        typical: [100, 200, 400]
        same_as: wisdom
      dodge: {typical: [50, 100]}
      item_dodge: {typical: 0}
    steps:
      removed:
        title: {en: Points removed, fr: Points retirés}
        repeat: attempts
        start: 0
        next: removed + if(removed < points_left && happens(point_removal_chance(points_left - removed, ...)), 1, 0)
    formula: removed
    warnings:
      points_over_start:
        when: points_left > points_max
        text:
          en: More points are left than the target started with. Check both figures.
          fr: Il reste plus de points que la cible n'en avait au départ. Vérifiez ces deux valeurs.
    examples:
      - given: {attempts: 3, points_left: 6, points_max: 6, wisdom: 400, dodge: 100}
        seed: 4
        expect: 1
      - title: {en: No more than the target has, fr: Pas plus que la cible n'en a}
        given: {attempts: 5, points_left: 2, points_max: 6, wisdom: 800, dodge: 10}
        seed: 1
        expect: 2
