# yaml-language-server: $schema=../../schemas/rules.schema.json
# Damage, from the roll to the HP lost. spell_hit does it all in one call; the rules before it are its stages.
topic: {en: Damage, fr: Dégâts}
rules:
  element_stat:
    version: 1
    title: {en: Stat that boosts an element, fr: Caractéristique liée à un élément}
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      element:
      strength:
      intelligence:
      chance:
      agility: {default: 0, typical: 50}
    formula:
      - when: element == 'fire'
        then: intelligence
      - when: element == 'water'
        then: chance
      - when: element == 'air'
        then: agility
      - else: strength
    examples:
      - given: {element: neutral, strength: 300, intelligence: 200, chance: 100, agility: 50}
        expect: 300
      - given: {element: earth, strength: 300, intelligence: 200, chance: 100, agility: 50}
        expect: 300
      - given: {element: fire, strength: 300, intelligence: 200, chance: 100, agility: 50}
        expect: 200
      - given: {element: water, strength: 300, intelligence: 200, chance: 100, agility: 50}
        expect: 100
      - given: {element: air, strength: 300, intelligence: 200, chance: 100, agility: 50}
        expect: 50

  raw_damage:
    version: 1
    title: {en: Raw damage, fr: Dégâts bruts}
    description:
      en: The strength of a hit once the attacker's bonuses are in, whoever it lands on.
      fr: La force d'un coup une fois comptés les bonus de l'attaquant, quelle que soit la cible.
    returns: int
    source:
      en: >-
        A Dofus 1.29 server's published formula page, read from its code on 30 October 2026. The rounding comes from
        a community guide to damage.
      fr: >-
        La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026. L'arrondi vient
        d'un guide de la communauté sur les dégâts.
    assumes:
      en: A fixed damage penalty cannot take the result below 0.
      fr: Un malus de dommages fixes ne fait pas descendre le résultat sous 0.
    inputs:
      roll:
        title: {en: Damage roll, fr: Jet de dégâts}
        description:
          en: The number drawn in the effect's damage range, before any bonus.
          fr: Le nombre tiré dans la fourchette de dégâts de l'effet, avant tout bonus.
        type: int
        min: 0
        typical: [10, 30]
      stat:
      percent_damage:
      fixed_damage:
    steps:
      bonus:
        title: {en: Total bonus in percent, fr: Bonus total en pourcentage}
        formula: max(stat, 0) + max(percent_damage, 0)
      boosted_roll:
        title: {en: Roll with the bonus, fr: Jet augmenté du bonus}
        formula: floor(roll * (100 + bonus) / 100)
    formula: max(boosted_roll + fixed_damage, 0)
    guarantees:
      never_negative: result >= 0
      stat_helps: {never_falls_with: stat, when: roll >= 0}
      fixed_damage_helps: {never_falls_with: fixed_damage}
    examples:
      - given: {roll: 30, stat: 200, percent_damage: 20, fixed_damage: 15}
        expect: 111
      - title: {en: A Cra's Magic Arrow at its lowest, fr: La Flèche Magique d'un Crâ au plus bas}
        given: {roll: 11, stat: 400, percent_damage: 23, fixed_damage: 14}
        expect: 71
      - title: {en: The same arrow at its highest, fr: La même flèche au plus haut}
        given: {roll: 15, stat: 400, percent_damage: 23, fixed_damage: 14}
        expect: 92
      - title: {en: A negative stat takes nothing away, fr: Une caractéristique négative n'enlève rien}
        given: {roll: 30, stat: -100}
        expect: 30

  spell_damage:
    version: 1
    title:
      en: Raw damage of a spell, with its roll
      fr: Dégâts bruts d'un sort, jet compris
    description:
      en: Draws the roll, then applies the attacker's bonuses.
      fr: Tire le jet, puis applique les bonus de l'attaquant.
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      en: Every roll in the range is equally likely.
      fr: Tous les jets de la fourchette ont la même probabilité.
    inputs:
      min_roll:
        title: {en: Lowest roll, fr: Jet minimal}
        description: {en: The low end of the effect's damage range., fr: Le bas de la fourchette de dégâts de l'effet.}
        type: int
        min: 0
        typical: [8, 11]
      max_roll:
        title: {en: Highest roll, fr: Jet maximal}
        description:
          en: The high end of the effect's damage range. It cannot be less than the low end.
          fr: Le haut de la fourchette de dégâts de l'effet. Il ne peut pas être inférieur au bas.
        type: int
        min: 0
        typical: [15, 20]
      stat: {typical: [-50, 0, 200, 400]}
      percent_damage:
      fixed_damage:
    steps:
      roll:
        title: {en: Damage roll, fr: Jet de dégâts}
        formula: random(min_roll, max_roll)
    formula: raw_damage(roll, stat, percent_damage, fixed_damage)
    guarantees:
      never_negative: min_roll > max_roll || result >= 0
    warnings:
      rolls_crossed:
        when: min_roll > max_roll
        text:
          en: The lowest roll is above the highest.
          fr: Le jet minimal dépasse le jet maximal.
    examples:
      - title: {en: A roll of 11, fr: Un jet de 11}
        given: {min_roll: 11, max_roll: 15, stat: 400, percent_damage: 23, fixed_damage: 14}
        seed: 3
        expect: 71
      - title: {en: A roll of 15, fr: Un jet de 15}
        given: {min_roll: 11, max_roll: 15, stat: 400, percent_damage: 23, fixed_damage: 14}
        seed: 23
        expect: 92

  effective_resistance:
    version: 1
    title: {en: Resistance that counts, fr: Résistance retenue}
    description:
      en: A player's resistance in percent has a cap. A monster's has none.
      fr: La résistance en pourcentage d'un joueur a un plafond. Celle d'un monstre n'en a pas.
    unit: "%"
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs: [percent_resistance, target_is_player]
    params:
      player_cap:
        value: 50
        title: {en: Highest resistance for a player, fr: Résistance maximale d'un joueur}
    formula: if(target_is_player, min(percent_resistance, player_cap), percent_resistance)
    guarantees:
      capped_for_players: "!target_is_player || result <= player_cap"
    examples:
      - given: {percent_resistance: 80, target_is_player: true}
        expect: 50
      - given: {percent_resistance: 80, target_is_player: false}
        expect: 80

  damage_taken:
    version: 2
    title: {en: Damage taken, fr: Dégâts subis}
    description:
      en: What is left of a hit after the target's defences.
      fr: Ce qui reste d'un coup après les défenses de la cible.
    returns: int
    source:
      en: >-
        A Dofus 1.29 server's published formula page, read from its code on 30 October 2026, and a second server's
        duel guide.
      fr: >-
        La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026, et le guide du
        duel d'un second serveur.
    assumes:
      - en: Negative reflection counts as 0, and reflection takes off no more than the whole hit.
        fr: Un renvoi négatif vaut 0, et le renvoi ne retire jamais plus que le coup entier.
      - en: Final damage below -100% cancels the hit and does not heal.
        fr: Des dommages finaux inférieurs à -100 % annulent le coup sans soigner.
      - en: >-
          The extra damage from a negative resistance is rounded up, so a hit of 101 at -20% does 122. The StarLoco
          emulator rounds it down, and gives 121.
        fr: >-
          Le surplus de dégâts dû à une résistance négative est arrondi à l'entier supérieur : un coup de 101 à -20 %
          inflige 122. L'émulateur StarLoco l'arrondit à l'entier inférieur, et donne 121.
    inputs:
      raw:
      percent_resistance: {default: 0}
      fixed_resistance:
      armour:
      final_damage:
      reflect: {default: 0}
      target_is_player:
    steps:
      after_reflect:
        title: {en: After reflection, fr: Après le renvoi}
        formula: max(raw - max(reflect, 0), 0)
      resistance:
        title: {en: Resistance that counts, fr: Résistance retenue}
        formula: effective_resistance(percent_resistance, target_is_player)
      after_percent:
        title: {en: After resistance in percent, fr: Après la résistance en pourcentage}
        formula: after_reflect - floor(after_reflect / 100 * resistance)
      after_armour:
        title: {en: After armour and fixed resistance, fr: Après l'armure et la résistance fixe}
        formula: max(after_percent - armour - fixed_resistance, 0)
    formula: floor(after_armour * max(100 + final_damage, 0) / 100)
    # What each defence took off the hit. Final damage then applies to the rest.
    results:
      reflected:
        title: {en: Taken off by reflection, fr: Retirés par le renvoi}
        returns: int
        formula: raw - after_reflect
      resisted:
        title: {en: Taken off by resistance in percent, fr: Retirés par la résistance en pourcentage}
        description:
          en: It is negative where the target has a weakness.
          fr: Ce nombre est négatif si la cible a une faiblesse.
        returns: int
        formula: after_reflect - max(after_percent, 0)
      absorbed:
        title: {en: Taken off by armour and fixed resistance, fr: Retirés par l'armure et la résistance fixe}
        returns: int
        formula: max(after_percent, 0) - after_armour
    guarantees:
      never_heals: result >= 0
      resistance_helps: {never_rises_with: percent_resistance}
      fixed_resistance_helps: {never_rises_with: fixed_resistance}
      armour_helps: {never_rises_with: armour}
    examples:
      - given: {raw: 111, percent_resistance: 30, fixed_resistance: 10}
        expect: 68
      - title: {en: A player above the cap, fr: Un joueur au-dessus du plafond}
        given: {raw: 200, percent_resistance: 80, target_is_player: true}
        expect: 100
      - title: {en: Reflection comes off first, fr: Le renvoi est déduit en premier}
        given: {raw: 120, reflect: 20, percent_resistance: 25, armour: 15, final_damage: 10}
        expect: 66
      - title: {en: What each defence takes off, fr: Ce que retire chaque défense}
        given: {raw: 120, reflect: 20, percent_resistance: 25, armour: 15, final_damage: 10}
        expect: {reflected: 20, resisted: 25, absorbed: 15}
      - title: {en: No defence takes off more than is left, fr: Aucune défense ne retire plus qu'il ne reste}
        given: {raw: 50, percent_resistance: 120, armour: 15}
        expect: {reflected: 0, resisted: 50, absorbed: 0}

  spell_hit:
    version: 1
    title: {en: Damage of a spell on its target, fr: Dégâts d'un sort sur sa cible}
    description:
      en: >-
        A whole hit, from the roll to the HP lost. The element picks the stat, and decides whether the physical or
        the magical bonuses count.
      fr: >-
        Un coup complet, du jet aux PV perdus. L'élément désigne la caractéristique et décide si les bonus physiques ou
        magiques s'appliquent.
    returns: int
    source:
      en: >-
        A Dofus 1.29 server's published formula page, read from its code on 30 October 2026, and a second server's
        duel guide.
      fr: >-
        La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026, et le guide du
        duel d'un second serveur.
    inputs:
      element:
      roll:
        title: {en: Damage roll, fr: Jet de dégâts}
        description:
          en: The number drawn in the effect's damage range, before any bonus.
          fr: Le nombre tiré dans la fourchette de dégâts de l'effet, avant tout bonus.
        type: int
        min: 0
        typical: [10, 30]
        group: &spell {en: Your spell, fr: Votre sort}
      strength: {typical: 300}
      intelligence: {typical: 200}
      chance:
      agility: {default: 0, typical: 50}
      percent_damage: {typical: 20}
      fixed_damage:
        description:
          en: The attacker's flat bonus to damage, without the physical damage bonus.
          fr: Le bonus fixe aux dommages de l'attaquant, sans les dommages physiques.
        typical: 15
      physical_damage:
        title: {en: Physical damage bonus, fr: Dommages physiques}
        description:
          en: The attacker's physical damage bonus. It counts for neutral and earth hits.
          fr: Le bonus de dommages physiques de l'attaquant. Il compte pour les coups neutre et terre.
        type: int
        default: 0
        typical: 5
        group: &you {en: Your character, fr: Votre personnage}
      percent_resistance: {default: 0}
      fixed_resistance:
        description:
          en: >-
            The target's fixed resistance in the hit's element, plus its fixed PvP resistance between players. Leave
            out physical and magical resistance.
          fr: >-
            La résistance fixe de la cible dans l'élément du coup, plus sa résistance fixe JcJ entre joueurs. N'y
            comptez pas les résistances physique et magique.
      physical_resistance:
        title: {en: Physical resistance, fr: Résistance physique}
        description:
          en: The target's physical resistance. It counts against neutral and earth hits.
          fr: La résistance physique de la cible. Elle compte contre les coups neutre et terre.
        type: int
        default: 0
        typical: 5
        group: &target {en: The target, fr: La cible}
      magical_resistance:
        title: {en: Magical resistance, fr: Résistance magique}
        description:
          en: The target's magical resistance. It counts against fire, water and air hits.
          fr: La résistance magique de la cible. Elle compte contre les coups feu, eau et air.
        type: int
        default: 0
        typical: 3
        group: *target
      armour:
      final_damage: {typical: 0, group: *target}
      reflect: {default: 0}
      target_is_player:
    steps:
      is_physical:
        title: {en: The hit is physical, fr: Le coup est physique}
        formula: element == 'neutral' || element == 'earth'
      stat:
        title: {en: Stat of the element, fr: Caractéristique de l'élément}
        formula: element_stat(element, strength, intelligence, chance, agility)
      all_fixed_damage:
        title: {en: Total fixed damage, fr: Total des dommages fixes}
        formula: fixed_damage + if(is_physical, physical_damage, 0)
      raw:
        title: {en: Raw damage, fr: Dégâts bruts}
        formula: raw_damage(roll, stat, percent_damage, all_fixed_damage)
      all_fixed_resistance:
        title: {en: Total fixed resistance, fr: Total des résistances fixes}
        formula: fixed_resistance + if(is_physical, physical_resistance, magical_resistance)
    formula: damage_taken(raw, percent_resistance, all_fixed_resistance, ...)
    guarantees:
      never_heals: result >= 0
    examples:
      - given:
          element: earth
          roll: 30
          strength: 200
          percent_damage: 20
          fixed_damage: 15
          percent_resistance: 30
          fixed_resistance: 10
        expect: 68
      - title: {en: A physical hit, fr: Un coup physique}
        given: {element: neutral, roll: 20, physical_damage: 8, physical_resistance: 3, magical_resistance: 6}
        expect: 25
      - title: {en: A magical hit, fr: Un coup magique}
        given: {element: fire, roll: 20, physical_damage: 8, physical_resistance: 3, magical_resistance: 6}
        expect: 14
