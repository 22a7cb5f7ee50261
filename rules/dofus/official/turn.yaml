# yaml-language-server: $schema=../../schemas/rules.schema.json
# What a character starts a turn with, and who plays first.
topic: {en: Turns, fr: Tours de jeu}
rules:
  action_points:
    version: 1
    title: {en: AP in a fight, fr: PA en combat}
    unit: {en: AP, fr: PA}
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, which mentions no cap on AP.
      fr: La page de formules d'un serveur Dofus 1.29, qui ne mentionne aucun plafond de PA.
    assumes: {en: A negative total counts as 0., fr: Un total négatif vaut 0.}
    inputs:
      total:
        title: {en: Total AP, fr: Total des PA}
        description:
          en: Base AP with every bonus and penalty, before any cap.
          fr: Les PA de base avec tous les bonus et malus, avant tout plafond.
        type: int
        typical: 6..15
    formula: max(total, 0)
    guarantees:
      never_negative: result >= 0
    examples:
      - given: {total: 14}
        expect: 14
      - given: {total: -2}
        expect: 0

  movement_points:
    version: 1
    title: {en: MP in a fight, fr: PM en combat}
    unit: {en: MP, fr: PM}
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, which mentions no cap on MP.
      fr: La page de formules d'un serveur Dofus 1.29, qui ne mentionne aucun plafond de PM.
    assumes: {en: A negative total counts as 0., fr: Un total négatif vaut 0.}
    inputs:
      total:
        title: {en: Total MP, fr: Total des PM}
        description:
          en: Base MP with every bonus and penalty, before any cap.
          fr: Les PM de base avec tous les bonus et malus, avant tout plafond.
        type: int
        typical: 3..9
    formula: max(total, 0)
    guarantees:
      never_negative: result >= 0
    examples:
      - given: {total: 8}
        expect: 8
      - given: {total: -1}
        expect: 0

  initiative:
    version: 1
    title: {en: Initiative, fr: Initiative}
    description:
      en: Decides the order of play, highest first. It falls with the HP that are left.
      fr: Fixe l'ordre de jeu, de la plus haute à la plus basse. Elle baisse avec les PV restants.
    returns: int
    source:
      en: Ankama's notes for version 1.27, and what Dofus emulators compute.
      fr: Les notes d'Ankama pour la version 1.27, et le calcul des émulateurs Dofus.
    assumes:
      - en: The formula is that of Ankama's 1.27 notes, plus the four elemental stats that emulators add.
        fr: >-
          La formule est celle des notes 1.27 d'Ankama, plus les quatre caractéristiques élémentaires qu'y ajoutent
          les émulateurs.
      - en: The result is rounded down and never below 0. A maximum of 0 HP divides as 1.
        fr: >-
          Le résultat est arrondi à l'entier inférieur et ne descend jamais sous 0. Un maximum de 0 PV vaut 1 dans
          la division.
    inputs:
      character_class:
      max_hp:
        title: {en: Maximum HP, fr: PV maximum}
        description: {en: The character's HP at full health., fr: Les PV du personnage en pleine santé.}
        type: int
        min: 0
        typical: [1000, 2000]
      hp:
        title: {en: Current HP, fr: PV actuels}
        description: {en: The HP that the character has now., fr: Les PV du personnage à cet instant.}
        type: int
        min: 0
        typical: [50, 250, 500, 1000]
      initiative_bonus:
        title: {en: Initiative bonus, fr: Bonus d'initiative}
        description: {en: The initiative that equipment gives., fr: L'initiative que donne l'équipement.}
        type: int
        default: 0
        typical: [0, 200]
      strength:
      intelligence: {typical: 200}
      chance:
      agility: {default: 0, typical: 50}
    params:
      hp_per_point:
        value: 4
        title: {en: HP for one point of initiative, fr: PV pour un point d'initiative}
      sacrieur_hp_per_point:
        value: 8
        title: {en: A Sacrier's HP for one point, fr: PV d'un Sacrieur pour un point}
      ignored_hp:
        value: 0
        title: {en: HP that do not count, fr: PV non comptés}
    steps:
      counted_max_hp:
        title: {en: Maximum HP that count, fr: PV maximum retenus}
        formula: max(max_hp - ignored_hp, 0)
      counted_hp:
        title: {en: Current HP that count, fr: PV actuels retenus}
        formula: max(hp - ignored_hp, 0)
      from_hp:
        title: {en: Initiative from HP, fr: Initiative due aux PV}
        formula: counted_max_hp / if(character_class == 'sacrieur', sacrieur_hp_per_point, hp_per_point)
      at_full_health:
        title: {en: Initiative at full health, fr: Initiative en pleine santé}
        formula: from_hp + initiative_bonus + strength + intelligence + chance + agility
    formula: max(floor(at_full_health * counted_hp / max(counted_max_hp, 1)), 0)
    guarantees:
      never_negative: result >= 0
    warnings:
      hp_over_maximum:
        when: hp > max_hp
        text:
          en: Current HP are above maximum HP, which cannot happen in a fight.
          fr: Les PV actuels dépassent les PV maximum, ce qui est impossible en combat.
    examples:
      - given: {character_class: iop, max_hp: 1000, hp: 1000, initiative_bonus: 100, strength: 300}
        expect: 650
      - title: {en: A wounded Sacrier, fr: Un Sacrieur blessé}
        given: {character_class: sacrieur, max_hp: 2000, hp: 1000, agility: 150}
        expect: 200
