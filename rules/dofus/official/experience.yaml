# yaml-language-server: $schema=../../schemas/rules.schema.json
# Experience from a fight against monsters, and the spell points that a reset gives back.
# For a server with faster levelling, change server_rate.
topic: {en: Experience, fr: Expérience}
rules:
  combat_xp:
    version: 1
    title: {en: Experience from a fight, fr: Expérience d'un combat}
    description:
      en: What one winner earns against monsters, before any share goes to a guild or a mount.
      fr: Ce que gagne un vainqueur contre des monstres, avant la part de la guilde ou de la monture.
    unit: XP
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      en: The level gap is the larger total of levels divided by the smaller, as in the StarLoco emulator.
      fr: >-
        L'écart de niveaux est le plus grand total de niveaux divisé par le plus petit, comme dans l'émulateur
        StarLoco.
    inputs:
      level:
        title: {en: Level, fr: Niveau}
        description:
          en: The level of the character who earns the experience.
          fr: Le niveau du personnage qui reçoit l'expérience.
        type: int
        min: 0
        typical: 100
      wisdom: {typical: 0..600:200}
      winner_levels:
        title: {en: Winners' levels, fr: Niveaux des vainqueurs}
        description:
          en: The level of each winning player, this character included. Leave out summons, tax collectors and doubles.
          fr: >-
            Le niveau de chaque joueur vainqueur, ce personnage compris. Ne comptez ni invocations, ni percepteurs,
            ni doubles.
        type: list
        min_items: 1
        min: 1
        typical:
          - [100]
          - [100, 100]
          - [100, 120, 90, 30]
          - [100, 100, 100, 100, 100, 100, 100, 100]
      monster_levels:
        title: {en: Monsters' total level, fr: Niveau total des monstres}
        description:
          en: The levels of all the monsters, added up.
          fr: Les niveaux de tous les monstres, additionnés.
        type: int
        min: 1
        typical: [60, 100, 200, 400, 800]
      monster_xp:
        title: {en: Monsters' experience, fr: Expérience des monstres}
        description:
          en: The base experience of all the monsters, added up.
          fr: L'expérience de base de tous les monstres, additionnée.
        type: int
        min: 0
        typical: [1000, 20000]
      stars:
      challenges:
      conquest:
    params:
      server_rate:
        value: 1
        title: {en: Server's experience rate, fr: Taux d'expérience du serveur}
      levels_per_percent:
        value: 2
        title: {en: Levels for a bonus of 1%, fr: Niveaux pour 1 % de bonus}
      max_group:
        value: 8
        title: {en: Most winners that count, fr: Nombre maximal de vainqueurs comptés}
      low_level_divisor:
        value: 3
        title: {en: Divisor of the highest level, fr: Diviseur du plus haut niveau}
      solo_ratio:
        value: 0.6
        title: {en: Ratio for a lone winner, fr: Rapport pour un vainqueur seul}
      even_from:
        value: 0.9
        title: {en: Lowest ratio of an even fight, fr: Plus petit rapport d'un combat équilibré}
      even_to:
        value: 1.1
        title: {en: Highest ratio of an even fight, fr: Plus grand rapport d'un combat équilibré}
      lowest_ratio:
        value: 0.01
        title: {en: Lowest ratio, fr: Rapport minimal}
      tolerated_gap:
        value: 3
        title: {en: Widest level gap with no penalty, fr: Plus grand écart de niveaux sans pénalité}
    tables:
      group_bonuses:
        title: {en: Bonus by size of the group, fr: Bonus selon la taille du groupe}
        rows: {0: 0.5, 1: 0.5, 2: 2.1, 3: 3.2, 4: 4.3, 5: 5.4, 6: 6.5, 7: 7.8, 8: 9}
    steps:
      bonus:
        title: {en: Personal bonus in percent, fr: Bonus personnel en pourcentage}
        formula: level / levels_per_percent + wisdom + stars + challenges + conquest
      low_level:
        title: {en: Level to exceed to count in the group, fr: Niveau à dépasser pour compter dans le groupe}
        formula: max(winner_levels) / low_level_divisor
      group_size:
        title: {en: Winners who count in the group, fr: Vainqueurs comptés dans le groupe}
        formula: min(count(each in winner_levels if each > low_level), max_group)
      group_bonus:
        title: {en: Group bonus, fr: Bonus de groupe}
        formula: group_bonuses[group_size]
      team_levels:
        title: {en: Winners' total level, fr: Niveau total des vainqueurs}
        formula: sum(winner_levels)
      difficulty:
        title: {en: Monsters' levels over winners' levels, fr: Niveaux des monstres sur niveaux des vainqueurs}
        formula: monster_levels / team_levels
      ratio:
        title: {en: Level ratio, fr: Rapport de niveaux}
        formula:
          - when: count(winner_levels) == 1
            then: solo_ratio
          - when: difficulty < even_from
            then: max(difficulty, lowest_ratio)
          - when: difficulty > even_to
            then: max(1 / difficulty, lowest_ratio)
          - else: 1
      gap:
        title: {en: Level gap, fr: Écart de niveaux}
        formula: max(monster_levels, team_levels) / min(monster_levels, team_levels)
      gap_factor:
        title: {en: Factor for the level gap, fr: Coefficient dû à l'écart de niveaux}
        formula: if(gap > tolerated_gap, 1 / gap, 1)
      xp_share:
        title: {en: Base experience for each winner, fr: Expérience de base par vainqueur}
        formula: floor(monster_xp / min(count(winner_levels), max_group))
    formula: floor((1 + bonus / 100) * (group_bonus + ratio) * gap_factor * xp_share * server_rate)
    warnings:
      not_a_winner:
        when: count(each in winner_levels if each == level) == 0
        text:
          en: The winners' levels should include this character's own.
          fr: Les niveaux des vainqueurs doivent comprendre celui de ce personnage.
    examples:
      - given: {level: 100, wisdom: 100, winner_levels: [100], monster_levels: 60, monster_xp: 1000}
        expect: 2750
      - title:
          en: An even fight; the level 20 adds no group bonus
          fr: Un combat équilibré ; le niveau 20 n'apporte pas de bonus de groupe
        given: {level: 100, wisdom: 100, winner_levels: [100, 90, 20], monster_levels: 210, monster_xp: 9000}
        expect: 23250
      - title: {en: Monsters far below the winners, fr: Des monstres bien plus faibles que les vainqueurs}
        given: {level: 100, wisdom: 0, winner_levels: [100, 100], monster_levels: 40, monster_xp: 1000}
        expect: 345

  spell_points_refund:
    version: 1
    title: {en: Spell points refunded, fr: Points de sort remboursés}
    description:
      en: Forgetting a spell's levels gives back every point that they cost.
      fr: Oublier les niveaux d'un sort rend tous les points qu'ils ont coûté.
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      level:
        title: {en: Spell level, fr: Niveau du sort}
        description:
          en: The level that the spell has before it is reset.
          fr: Le niveau atteint par le sort au moment de l'oublier.
        type: int
        min: 0
        typical: 1..6
    # The division is always even: floor only tells the checker that the result is whole.
    formula: floor(level * (level - 1) / 2)
    examples:
      - given: {level: 5}
        expect: 10
      - given: {level: 1}
        expect: 0
