# yaml-language-server: $schema=../../schemas/rules.schema.json
# Whole fights. They only call the rules of the other files, so a change to one of those shows here too.
topic: {en: Whole fights, fr: Combats entiers}
choices:
  duellist:
    first: {en: First duellist, fr: Premier duelliste}
    second: {en: Second duellist, fr: Second duelliste}
rules:
  hits_to_kill:
    version: 1
    title: {en: Hits to kill a monster, fr: Coups pour tuer un monstre}
    description:
      en: Casts the same spell, with a new roll each time, until the target has no HP left.
      fr: Lance le même sort, avec un nouveau jet à chaque fois, jusqu'à ce que la cible n'ait plus de PV.
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      - en: The target is a monster that does not heal, and no hit is critical.
        fr: La cible est un monstre qui ne se soigne pas, et aucun coup n'est critique.
      - en: The count stops at the most hits allowed, even if the target is still alive.
        fr: Le compte s'arrête au nombre maximal de coups, même si la cible vit encore.
    inputs:
      hp:
        title: {en: Target's HP, fr: PV de la cible}
        description:
          en: The HP that the target has before the first hit.
          fr: Les PV de la cible avant le premier coup.
        type: int
        min: 0
        typical: [200, 500]
        same_as: pushback_damage.target_hp
      min_roll:
        title: {en: Lowest roll, fr: Jet minimal}
        description: {en: The low end of the spell's damage range., fr: Le bas de la fourchette de dégâts du sort.}
        type: int
        min: 0
        typical: 11
        same_as: spell_damage.min_roll
      max_roll:
        title: {en: Highest roll, fr: Jet maximal}
        description:
          en: The high end of the spell's damage range. It cannot be less than the low end.
          fr: Le haut de la fourchette de dégâts du sort. Il ne peut pas être inférieur au bas.
        type: int
        min: 0
        typical: 15
        same_as: spell_damage.max_roll
      stat: {typical: [200, 400]}
      percent_damage: {typical: 20}
      fixed_damage: {typical: 15}
      percent_resistance: {default: 0, typical: [0, 30]}
      fixed_resistance:
    params:
      most_hits:
        value: 1000
        title: {en: Most hits counted, fr: Nombre maximal de coups comptés}
    steps:
      hp_left:
        title: {en: HP left, fr: PV restants}
        repeat: most_hits
        index: hits
        start: hp
        until: hp_left <= 0
        next: hp_left - damage_taken(spell_damage(...), percent_resistance, fixed_resistance)
    formula: hp_left.hits
    warnings:
      rolls_crossed:
        when: min_roll > max_roll
        text:
          en: The lowest roll is above the highest.
          fr: Le jet minimal dépasse le jet maximal.
    examples:
      - title: {en: Four hits of 30, fr: Quatre coups de 30}
        given: {hp: 100, min_roll: 30, max_roll: 30}
        seed: 1
        expect: 4
      - title: {en: A Cra's Magic Arrow, fr: La Flèche Magique d'un Crâ}
        given: {hp: 1500, min_roll: 11, max_roll: 15, stat: 400, percent_damage: 23, fixed_damage: 14}
        seed: 1
        expect: 18
      - title: {en: Nothing gets through, fr: Rien ne passe}
        given: {hp: 100, min_roll: 1, max_roll: 5, fixed_resistance: 5}
        seed: 1
        expect: 1000

  duel:
    version: 1
    title: {en: Duel between two characters, fr: Duel entre deux personnages}
    description:
      en: Plays a whole fight between two builds, each with one attack spell and perhaps a heal.
      fr: Joue tout un combat entre deux personnages, dotés chacun d'un sort d'attaque et parfois d'un soin.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      - en: >-
          Both start at full health, always in range, and play one turn each in every round. The higher initiative at
          the start of the round plays first, and the first duellist in a tie.
        fr: >-
          Tous deux commencent en pleine santé, toujours à portée, et jouent chacun une fois par manche. La plus haute
          initiative au début de la manche joue d'abord, ou le premier duelliste à égalité.
      - en: >-
          A duellist casts as often as its AP allow. Below half its maximum HP, its first cast is its heal, which
          costs as much as its attack. No cast fails.
        fr: >-
          Un duelliste lance autant de sorts que ses PA le permettent. Sous la moitié de ses PV maximum, son premier
          sort est son soin, qui coûte autant que son attaque. Aucun sort n'échoue.
      - en: AP removed are missing from the target's next turn only. Dodge comes from Wisdom alone.
        fr: Les PA retirés ne manquent qu'au tour suivant de la cible. L'esquive ne vient que de la Sagesse.
      - en: A flat reduction lasts the whole fight. A heal never passes the eroded maximum HP.
        fr: Une réduction fixe dure tout le combat. Un soin ne dépasse jamais les PV maximum érodés.
    inputs:
      character_class: {per: duellist, default: iop, typical: iop,
        group: &builds {en: The characters, fr: Les personnages}}
      max_hp:
        title: {en: Maximum HP, fr: PV maximum}
        description: {en: The character's HP at full health., fr: Les PV du personnage en pleine santé.}
        type: int
        per: duellist
        min: 1
        typical: {first: [200, 300], second: 250}
        group: *builds
      total_ap:
        title: {en: Total AP, fr: Total des PA}
        description:
          en: Base AP with every bonus and penalty, before any cap.
          fr: Les PA de base avec tous les bonus et malus, avant tout plafond.
        type: int
        per: duellist
        default: 6
        typical: {first: [8, 10], second: 8}
        group: *builds
      strength: {per: duellist, typical: 200, group: *builds}
      intelligence: {per: duellist, typical: {first: 0, second: 100}, group: *builds}
      chance: {per: duellist, typical: 0, group: *builds}
      agility: {per: duellist, default: 0, typical: 50, group: *builds}
      wisdom: {per: duellist, default: 0, typical: {first: 100, second: 200}, group: *builds}
      initiative_bonus:
        title: {en: Initiative bonus, fr: Bonus d'initiative}
        description: {en: The initiative that equipment gives., fr: L'initiative que donne l'équipement.}
        type: int
        per: duellist
        default: 0
        typical: 0
        group: *builds
      percent_damage: {per: duellist, typical: 0, group: *builds}
      fixed_damage: {per: duellist, typical: 0, group: *builds}
      critical_bonus:
        title: {en: Critical hit bonus, fr: Bonus de coups critiques}
        description:
          en: The bonus to critical hits, from equipment and effects.
          fr: Le bonus aux coups critiques, équipement et effets compris.
        type: int
        per: duellist
        default: 0
        typical: 0
        group: *builds
      heal_bonus:
        title: {en: Heal bonus, fr: Bonus de soins}
        description:
          en: The flat bonus to heals, from equipment and effects.
          fr: Le bonus fixe aux soins, équipement et effets compris.
        type: int
        per: duellist
        default: 0
        typical: 0
        group: *builds
      percent_resistance:
        description:
          en: This duellist's percentage in the element of the other's spell, PvP resistance included.
          fr: Le pourcentage de ce duelliste dans l'élément du sort adverse, résistance JcJ comprise.
        per: duellist
        default: 0
        typical: 20
        group: &defences {en: Their defences, fr: Leurs défenses}
      fixed_resistance:
        description:
          en: >-
            This duellist's fixed resistance to the other's spell, with its PvP and its physical or magical
            resistance.
          fr: La résistance fixe de ce duelliste au sort adverse, avec ses résistances JcJ et physique ou magique.
        per: duellist
        typical: 0
        group: *defences
      reduction:
        title: {en: Base flat reduction, fr: Réduction fixe de base}
        description:
          en: The reduction written on the spell that protects this duellist, or 0.
          fr: La réduction indiquée sur le sort qui protège ce duelliste, ou 0.
        type: int
        per: duellist
        default: 0
        min: 0
        typical: {first: 0, second: [0, 5]}
        group: *defences
      element: {per: duellist, default: neutral, typical: earth, group: &spells {en: Their spells, fr: Leurs sorts}}
      ap_cost:
        title: {en: Cost of a cast, fr: Coût d'un sort}
        description: {en: The AP that one cast takes., fr: Les PA que coûte un lancer.}
        type: int
        per: duellist
        default: 3
        min: 1
        typical: 4
        group: *spells
      min_roll:
        title: {en: Lowest roll, fr: Jet minimal}
        description: {en: The low end of the spell's damage range., fr: Le bas de la fourchette de dégâts du sort.}
        type: int
        per: duellist
        min: 0
        typical: 25
        group: *spells
      max_roll:
        title: {en: Highest roll, fr: Jet maximal}
        description:
          en: The high end of the spell's damage range. It cannot be less than the low end.
          fr: Le haut de la fourchette de dégâts du sort. Il ne peut pas être inférieur au bas.
        type: int
        per: duellist
        min: 0
        typical: {first: 26, second: 25}
        group: *spells
      critical_base:
        title: {en: Base critical rate, fr: Taux de critique de base}
        description:
          en: The N of the spell's "1 in N". It is 0 if it has no critical hit.
          fr: Le N du « 1 sur N » du sort. Indiquez 0 s'il n'a pas de coup critique.
        type: int
        unit: 1/N
        per: duellist
        default: 0
        typical: {first: 0, second: 30}
        group: *spells
      critical_roll:
        title: {en: Roll of a critical hit, fr: Jet d'un coup critique}
        description:
          en: The spell's roll on a critical hit. Below the highest roll, it counts as that roll.
          fr: Le jet du sort sur un coup critique. S'il est inférieur au jet maximal, c'est ce dernier qui compte.
        type: int
        per: duellist
        default: 0
        min: 0
        typical: 35
        group: *spells
      removal_attempts:
        title: {en: AP that a hit tries to take, fr: PA visés par un coup}
        description:
          en: How many AP each cast of the attack spell tries to remove.
          fr: Le nombre de PA que chaque lancer du sort d'attaque essaie de retirer.
        type: int
        per: duellist
        default: 0
        min: 0
        typical: {first: 0, second: 1}
        group: *spells
      heal_roll:
        title: {en: Heal roll, fr: Jet de soin}
        description:
          en: The roll of this duellist's heal, or 0 if it has none.
          fr: Le jet du soin de ce duelliste, ou 0 s'il n'en a pas.
        type: int
        per: duellist
        default: 0
        min: 0
        typical: {first: 0, second: 15}
        group: *spells
    params:
      most_turns:
        value: 200
        title: {en: Turns before a draw, fr: Tours avant un match nul}
      heal_below:
        value: 50
        title: {en: Percent of HP below which a duellist heals, fr: Pourcentage de PV sous lequel on se soigne}
    steps:
      fight:
        title: {en: The fight, fr: Le combat}
        repeat: most_turns
        index: turn
        start:
          first_hp: max_hp.first
          second_hp: max_hp.second
          first_max: max_hp.first
          second_max: max_hp.second
          first_ap_lost: 0
          second_ap_lost: 0
          first_played: false
        until: first_hp <= 0 || second_hp <= 0
        steps:
          # Who plays
          first_initiative:
            title: {en: First's initiative, fr: Initiative du premier}
            formula: >-
              initiative(character_class.first, first_max, first_hp, initiative_bonus.first,
              strength.first, intelligence.first, chance.first, agility.first)
          second_initiative:
            title: {en: Second's initiative, fr: Initiative du second}
            formula: >-
              initiative(character_class.second, second_max, second_hp, initiative_bonus.second,
              strength.second, intelligence.second, chance.second, agility.second)
          first_plays:
            title: {en: The first plays, fr: Le premier joue}
            formula: if(turn % 2 == 1, first_initiative >= second_initiative, !first_played)
          me:
            title: {en: Player, fr: Joueur}
            formula: if(first_plays, 'first', 'second')
          foe:
            title: {en: Opponent, fr: Adversaire}
            formula: if(first_plays, 'second', 'first')
          my_hp:
            title: {en: Player's HP, fr: PV du joueur}
            formula: if(first_plays, first_hp, second_hp)
          my_max:
            title: {en: Player's maximum HP, fr: PV maximum du joueur}
            formula: if(first_plays, first_max, second_max)
          my_ap:
            title: {en: Player's AP, fr: PA du joueur}
            formula: max(action_points(total_ap[me]) - if(first_plays, first_ap_lost, second_ap_lost), 0)
          casts:
            title: {en: Casts, fr: Lancers}
            formula: floor(my_ap / ap_cost[me])
          # The heal
          heals:
            title: {en: The player heals, fr: Le joueur se soigne}
            formula: casts > 0 && heal_roll[me] > 0 && my_hp * 100 < my_max * heal_below
          my_new_hp:
            title: {en: HP after the heal, fr: PV après le soin}
            formula: if(heals, min(my_hp + heal(heal_roll[me], intelligence[me], heal_bonus[me]), my_max), my_hp)
          # The attacks
          attacks:
            title: {en: Attacks, fr: Attaques}
            formula: max(casts - if(heals, 1, 0), 0)
          stat:
            title: {en: Player's stat, fr: Caractéristique du joueur}
            formula: element_stat(element[me], strength[me], intelligence[me], chance[me], agility[me])
          foe_stat:
            title: {en: Opponent's stat, fr: Caractéristique de l'adversaire}
            formula: element_stat(element[me], strength[foe], intelligence[foe], chance[foe], agility[foe])
          armour:
            title: {en: Opponent's armour, fr: Armure de l'adversaire}
            formula: flat_reduction(reduction[foe], foe_stat, intelligence[foe])
          target:
            title: {en: Opponent under attack, fr: Adversaire attaqué}
            repeat: attacks
            start:
              hp: if(first_plays, second_hp, first_hp)
              maximum: if(first_plays, second_max, first_max)
            until: hp <= 0
            steps:
              raw:
                title: {en: Raw damage, fr: Dégâts bruts}
                formula:
                  - when: happens(critical_chance(critical_base[me], critical_bonus[me], agility = agility[me]))
                    then: raw_damage(max(critical_roll[me], max_roll[me]), stat, percent_damage[me], fixed_damage[me])
                  - else: spell_damage(min_roll[me], max_roll[me], stat, percent_damage[me], fixed_damage[me])
              hit:
                title: {en: Damage taken, fr: Dégâts subis}
                formula: damage_taken(raw, percent_resistance[foe], fixed_resistance[foe], armour, target_is_player = true)
              eroded:
                title: {en: Maximum HP after erosion, fr: PV maximum après érosion}
                formula: max(maximum - erosion(hit), 0)
            next:
              hp: clamp(hp - hit, 0, eroded)
              maximum: eroded
          # AP removal
          foe_ap:
            title: {en: Opponent's AP, fr: PA de l'adversaire}
            formula: action_points(total_ap[foe])
          removed:
            title: {en: AP removed, fr: PA retirés}
            formula:
              - when: target.hp <= 0
                then: 0
              - else: points_removed(attacks * removal_attempts[me], foe_ap, foe_ap, wisdom[me], dodge_score(wisdom[foe]))
        next:
          first_hp: if(first_plays, my_new_hp, target.hp)
          second_hp: if(first_plays, target.hp, my_new_hp)
          first_max: if(first_plays, first_max, target.maximum)
          second_max: if(first_plays, target.maximum, second_max)
          first_ap_lost: if(first_plays, 0, removed)
          second_ap_lost: if(first_plays, removed, 0)
          first_played: first_plays
    results:
      winner:
        title: {en: Winner, fr: Vainqueur}
        description:
          en: 1 for the first duellist, 2 for the second, and 0 for a draw.
          fr: 1 pour le premier duelliste, 2 pour le second et 0 pour un match nul.
        returns: int
        formula:
          - when: fight.second_hp <= 0
            then: 1
          - when: fight.first_hp <= 0
            then: 2
          - else: 0
      turns:
        title: {en: Turns played, fr: Tours joués}
        description:
          en: The turns of both duellists, added together.
          fr: Les tours des deux duellistes, additionnés.
        returns: int
        formula: fight.turn
    warnings:
      rolls_crossed:
        when: min_roll.first > max_roll.first || min_roll.second > max_roll.second
        text:
          en: A duellist's lowest roll is above the highest.
          fr: Le jet minimal d'un duelliste dépasse son jet maximal.
    examples:
      - title:
          en: Between equals the first to play wins
          fr: À forces égales, le premier à jouer gagne
        given:
          max_hp: {first: 100, second: 100}
          min_roll: {first: 20, second: 20}
          max_roll: {first: 20, second: 20}
        seed: 1
        expect: {winner: 1, turns: 5}
      - title: {en: A healer wears a heavy hitter down, fr: Un soigneur vient à bout d'un cogneur}
        given:
          max_hp: {first: 1200, second: 1000}
          total_ap: {first: 8, second: 9}
          strength: {first: 300, second: 200}
          intelligence: {second: 200}
          agility: {first: 100}
          wisdom: {first: 100, second: 200}
          percent_resistance: {first: 20}
          reduction: {second: 5}
          ap_cost: {first: 4, second: 3}
          min_roll: {first: 16, second: 11}
          max_roll: {first: 20, second: 15}
          critical_base: {first: 10}
          critical_roll: {first: 30}
          removal_attempts: {second: 1}
          heal_roll: {second: 20}
        seed: 1
        expect: {winner: 2, turns: 29}
      - title: {en: Neither can hurt the other, fr: Aucun ne peut blesser l'autre}
        given:
          max_hp: {first: 100, second: 100}
          min_roll: {first: 0, second: 0}
          max_roll: {first: 0, second: 0}
        seed: 1
        expect: {winner: 0, turns: 200}

  duel_sheet:
    version: 1
    title: {en: Duel sheet, fr: Fiche de duel}
    description:
      en: Enter your character and the target once, and read every number of a duel.
      fr: Saisissez une seule fois votre personnage et la cible, et lisez tous les chiffres d'un duel.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      en: The target is a player. It is the one who tackles you, and you are the one who removes its points.
      fr: La cible est un joueur. C'est elle qui vous tacle, et c'est vous qui lui retirez des points.
    inputs:
      character_class: {default: iop}
      max_hp:
        title: {en: Maximum HP, fr: PV maximum}
        description: {en: The character's HP at full health., fr: Les PV du personnage en pleine santé.}
        type: int
        default: 1000
        min: 0
        typical: 2000
        group: &you {en: Your character, fr: Votre personnage}
      hp:
        title: {en: Current HP, fr: PV actuels}
        description: {en: The HP that your character has now., fr: Les PV de votre personnage à cet instant.}
        type: int
        default: 1000
        min: 0
        typical: 1500
        group: *you
        same_as: initiative.hp
      total_ap:
        title: {en: Total AP, fr: Total des PA}
        description:
          en: Base AP with every bonus and penalty, before any cap.
          fr: Les PA de base avec tous les bonus et malus, avant tout plafond.
        type: int
        default: 6
        typical: 14
        group: *you
        same_as: action_points.total
      total_mp:
        title: {en: Total MP, fr: Total des PM}
        description:
          en: Base MP with every bonus and penalty, before any cap.
          fr: Les PM de base avec tous les bonus et malus, avant tout plafond.
        type: int
        default: 3
        typical: 7
        group: *you
        same_as: movement_points.total
      strength: {typical: 300}
      intelligence: {typical: 200}
      chance:
      agility: {default: 0, typical: [0, 100]}
      wisdom: {default: 0, typical: 400}
      item_dodge: {typical: 20}
      initiative_bonus:
        title: {en: Initiative bonus, fr: Bonus d'initiative}
        description: {en: The initiative that equipment gives., fr: L'initiative que donne l'équipement.}
        type: int
        default: 0
        typical: 200
        group: *you
      percent_damage: {typical: 20}
      fixed_damage: {typical: 15}
      critical_bonus:
        title: {en: Critical hit bonus, fr: Bonus de coups critiques}
        description:
          en: The bonus to critical hits, from equipment and effects.
          fr: Le bonus aux coups critiques, équipement et effets compris.
        type: int
        default: 0
        typical: 5
        group: *you
        same_as: critical_rate.critical_bonus
      heal_bonus:
        title: {en: Heal bonus, fr: Bonus de soins}
        description:
          en: The flat bonus to heals, from equipment and effects.
          fr: Le bonus fixe aux soins, équipement et effets compris.
        type: int
        default: 0
        typical: 10
        group: *you
        same_as: heal.heal_bonus
      mastery: {typical: 30}
      attacker_immunity:
        title: {en: Immunity, fr: Immunité}
        description:
          en: The points of damage that your Immunity effect absorbs. Nothing else lowers reflected damage.
          fr: Les points de dégâts qu'absorbe votre effet Immunité. Rien d'autre ne réduit les dégâts renvoyés.
        type: int
        default: 0
        typical: 0
        group: *you
        same_as: reflected_damage.attacker_immunity
      element: {default: neutral}
      roll:
        title: {en: Damage roll, fr: Jet de dégâts}
        description:
          en: The number drawn in the effect's damage range, before any bonus.
          fr: Le nombre tiré dans la fourchette de dégâts de l'effet, avant tout bonus.
        type: int
        default: 0
        min: 0
        typical: 30
        group: &spell {en: Your spell, fr: Votre sort}
      critical_base:
        title: {en: Base critical rate, fr: Taux de critique de base}
        description:
          en: The N of the spell's "1 in N". It is 0 if it has no critical hit.
          fr: Le N du « 1 sur N » du sort. Indiquez 0 s'il n'a pas de coup critique.
        type: int
        unit: 1/N
        default: 0
        typical: 50
        group: *spell
        same_as: critical_rate.base
      failure_rate:
        title: {en: Failure rate, fr: Taux d'échec}
        description:
          en: The N of the spell's "1 in N" failure rate. It is 0 if it cannot fail.
          fr: Le N du taux d'échec « 1 sur N » du sort. Indiquez 0 s'il ne peut pas échouer.
        type: int
        unit: 1/N
        default: 0
        typical: 50
        group: *spell
      heal_roll:
        title: {en: Heal roll, fr: Jet de soin}
        description:
          en: The number drawn in the heal's range, before any bonus.
          fr: Le nombre tiré dans la fourchette du soin, avant tout bonus.
        type: int
        default: 0
        min: 0
        typical: 20
        group: *spell
        same_as: heal.roll
      melee:
        title: {en: Healing with a weapon, fr: Soin au corps à corps}
        description:
          en: Yes when a weapon heals, no when a spell does.
          fr: Oui si le soin vient d'une arme, non s'il vient d'un sort.
        type: bool
        default: false
        group: *spell
      percent_resistance: {default: 0, typical: 30}
      fixed_resistance: {typical: 10}
      armour:
        description:
          en: The target's Feca armours, and any reduction that is already worked out.
          fr: Les armures de Féca de la cible, et toute réduction déjà calculée.
        typical: 0
      reflect: {default: 0, typical: 0}
      reduction:
        title: {en: Base flat reduction, fr: Réduction fixe de base}
        description:
          en: The reduction written on the spell that protects the target, or 0.
          fr: La réduction indiquée sur le sort qui protège la cible, ou 0.
        type: int
        default: 0
        min: 0
        typical: [0, 10]
        group: &target {en: The target, fr: La cible}
        same_as: flat_reduction.value
      target_stat:
        title: {en: Target's stat, fr: Caractéristique de la cible}
        description:
          en: The target's total in the stat that goes with your hit's element.
          fr: Le total de la cible dans la caractéristique liée à l'élément de votre coup.
        type: int
        default: 0
        typical: 200
        group: *target
        same_as: flat_reduction.stat
      target_intelligence:
        title: {en: Target's Intelligence, fr: Intelligence de la cible}
        description: {en: The target's total Intelligence., fr: L'Intelligence totale de la cible.}
        type: int
        default: 0
        typical: 100
        group: *target
        same_as: flat_reduction.intelligence
      target_agility:
        title: {en: Target's Agility, fr: Agilité de la cible}
        description: {en: The target's total Agility., fr: L'Agilité totale de la cible.}
        type: int
        default: 0
        typical: 100
        group: *target
        same_as: tackler_agility
      target_wisdom:
        title: {en: Target's Wisdom, fr: Sagesse de la cible}
        description: {en: The target's total Wisdom., fr: La Sagesse totale de la cible.}
        type: int
        default: 0
        typical: 300
        group: *target
      target_item_dodge:
        title: {en: Target's dodge from items, fr: Esquive des objets de la cible}
        description:
          en: The AP or MP dodge on the target's equipment.
          fr: L'esquive PA ou PM de l'équipement de la cible.
        type: int
        default: 0
        typical: 10
        group: *target
      points_left: {default: 6, typical: [3, 6]}
      points_max: {default: 6}
    results:
      raw:
        title: {en: Raw damage, fr: Dégâts bruts}
        returns: int
        formula: raw_damage(roll, element_stat(...), percent_damage, fixed_damage)
        group: &hit {en: One hit, fr: Un coup}
      resistance:
        title: {en: Resistance that counts, fr: Résistance retenue}
        unit: "%"
        returns: int
        formula: effective_resistance(percent_resistance, target_is_player = true)
        group: *hit
      flat_reduction:
        title: {en: Flat reduction, fr: Réduction fixe}
        returns: int
        formula: flat_reduction(reduction, target_stat, target_intelligence)
        group: *hit
      damage:
        title: {en: Damage taken, fr: Dégâts subis}
        returns: int
        formula: damage_taken(raw, armour = armour + flat_reduction, target_is_player = true, ...)
        group: *hit
      erosion:
        title: {en: Maximum HP eroded, fr: PV maximum érodés}
        returns: int
        formula: erosion(damage)
        group: *hit
      reflected:
        title: {en: Damage sent back to you, fr: Dégâts qui vous sont renvoyés}
        returns: int
        formula: reflected_damage(raw, ...)
        group: *hit
      poison:
        title: {en: Damage taken if it is a poison, fr: Dégâts subis si c'est un poison}
        returns: int
        formula: poison_damage(raw, target_is_player = true, ...)
        group: *hit
      critical_rate:
        title: {en: Critical hit rate (1 in N), fr: Taux de critique (1 sur N)}
        returns: int
        formula: critical_rate(critical_base, ...)
        group: &casts {en: Critical hits and heals, fr: Critiques et soins}
      critical_chance:
        title: {en: Chance of a critical hit, fr: Chance de coup critique}
        unit: "%"
        formula: critical_chance(critical_base, ...)
        group: *casts
      failure_chance:
        title: {en: Chance of a critical failure, fr: Chance d'échec critique}
        unit: "%"
        formula: critical_failure_chance(failure_rate)
        group: *casts
      heal:
        title: {en: HP healed, fr: PV soignés}
        returns: int
        formula: heal(heal_roll, ...)
        group: *casts
      initiative:
        title: {en: Initiative, fr: Initiative}
        returns: int
        formula: initiative(...)
        group: &turn {en: Your turn, fr: Votre tour}
      action_points:
        title: {en: AP in a fight, fr: PA en combat}
        returns: int
        formula: action_points(total_ap)
        group: *turn
      movement_points:
        title: {en: MP in a fight, fr: PM en combat}
        returns: int
        formula: movement_points(total_mp)
        group: *turn
      tackle_escape:
        title: {en: Score to escape a tackle, fr: Score d'esquive d'un tacle}
        unit: "%"
        returns: int
        formula: tackle_escape(agility, target_agility)
        group: *turn
      tackle_ap_loss:
        title: {en: AP lost when tackled, fr: PA perdus sur un tacle}
        returns: int
        formula: tackle_ap_loss(action_points, agility, target_agility)
        group: *turn
      tackle_mp_loss:
        title: {en: MP lost when tackled, fr: PM perdus sur un tacle}
        returns: int
        formula: tackle_mp_loss(movement_points)
        group: *turn
      dodge:
        title: {en: Your dodge, fr: Votre esquive}
        formula: dodge_score(wisdom, item_dodge)
        group: &removal {en: AP and MP removal, fr: Retrait de PA et de PM}
      target_dodge:
        title: {en: Target's dodge, fr: Esquive de la cible}
        formula: dodge_score(target_wisdom, target_item_dodge)
        group: *removal
      removal_chance:
        title: {en: Chance to remove one point, fr: Chance de retirer un point}
        unit: "%"
        formula: point_removal_chance(dodge = target_dodge, ...)
        group: *removal
    warnings:
      hp_over_maximum:
        when: hp > max_hp
        text:
          en: Current HP are above maximum HP, which cannot happen in a fight.
          fr: Les PV actuels dépassent les PV maximum, ce qui est impossible en combat.
      points_over_start:
        when: points_left > points_max
        text:
          en: More points are left than the target started with. Check both figures.
          fr: Il reste plus de points que la cible n'en avait au départ. Vérifiez ces deux valeurs.
    examples:
      - title:
          en: The formula page's examples on one sheet
          fr: Les exemples de la page de formules sur une seule fiche
        given:
          strength: 200
          intelligence: 150
          agility: 100
          wisdom: 200
          total_ap: 8
          percent_damage: 20
          fixed_damage: 15
          critical_bonus: 5
          heal_bonus: 10
          roll: 30
          critical_base: 50
          heal_roll: 20
          percent_resistance: 30
          fixed_resistance: 10
          target_agility: 50
          target_wisdom: 400
        expect:
          raw: 111
          damage: 68
          critical_rate: 28
          initiative: 700
          tackle_escape: 87
          tackle_ap_loss: 1
          dodge: 50
          target_dodge: 100
          removal_chance: 25
          heal: 60
      - title: {en: A protected target, fr: Une cible protégée}
        given: {roll: 200, percent_resistance: 80, armour: 5, reduction: 20, target_stat: 100, target_intelligence: 300}
        expect: {raw: 200, resistance: 50, flat_reduction: 60, damage: 35, erosion: 3, poison: 100}
      - title: {en: A target that reflects, fr: Une cible qui renvoie}
        given: {roll: 100, reflect: 30, attacker_immunity: 10, failure_rate: 40, total_mp: 5}
        expect: {damage: 70, reflected: 20, failure_chance: 2.5, movement_points: 5, tackle_mp_loss: 5}
