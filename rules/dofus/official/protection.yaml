# yaml-language-server: $schema=../../schemas/rules.schema.json
# Heals, and the spells that take a fixed amount off every hit.
topic: {en: Heals and protection, fr: Soins et protections}
rules:
  heal:
    version: 2
    title: {en: HP healed, fr: PV soignés}
    unit: {en: HP, fr: PV}
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      - en: In melee, mastery multiplies the roll and leaves the heal bonus alone. The result is rounded once.
        fr: >-
          Au corps à corps, la maîtrise multiplie le jet sans toucher au bonus de soins. Le résultat n'est arrondi
          qu'une fois.
      - {en: A heal is never below 0., fr: Un soin n'est jamais inférieur à 0.}
    inputs:
      roll:
        title: {en: Heal roll, fr: Jet de soin}
        description:
          en: The number drawn in the effect's healing range, before any bonus.
          fr: Le nombre tiré dans la fourchette de soin de l'effet, avant tout bonus.
        type: int
        min: 0
        typical: [10, 20, 40]
      intelligence: {typical: 0..600:100}
      heal_bonus:
        title: {en: Heal bonus, fr: Bonus de soins}
        description:
          en: The healer's flat bonus to heals, from equipment and effects.
          fr: Le bonus fixe aux soins que le soigneur tire de son équipement et de ses effets.
        type: int
        default: 0
        typical: [0, 10]
      melee:
        title: {en: Healing with a weapon, fr: Soin au corps à corps}
        description:
          en: Yes when a weapon heals, no when a spell does.
          fr: Oui si le soin vient d'une arme, non s'il vient d'un sort.
        type: bool
        default: false
      mastery:
    steps:
      melee_factor:
        title: {en: Melee factor, fr: Coefficient de corps à corps}
        formula: if(melee, (100 + mastery) / 100, 1)
      boosted_roll:
        title: {en: Roll with Intelligence, fr: Jet augmenté par l'Intelligence}
        formula: roll * melee_factor * (100 + max(intelligence, 0)) / 100
    formula: max(floor(boosted_roll + heal_bonus), 0)
    guarantees:
      never_hurts: result >= 0
      bonus_helps: {never_falls_with: heal_bonus}
    examples:
      - given: {roll: 20, intelligence: 150, heal_bonus: 10}
        expect: 60
      - given: {roll: 20, intelligence: 150, heal_bonus: 10, melee: true, mastery: 30}
        expect: 75
      - title: {en: A penalty larger than the heal, fr: Un malus plus grand que le soin}
        given: {roll: 6, heal_bonus: -10}
        expect: 0

  flat_reduction:
    version: 1
    title: {en: Flat damage reduction, fr: Réduction fixe des dégâts}
    description:
      en: What a spell such as Mummification or Truce takes off a hit. It counts as armour in the damage taken.
      fr: >-
        Ce qu'un sort comme Momification ou Trêve retire à un coup. Cela
        compte comme armure dans les dégâts subis.
    returns: int
    source:
      en: The Dofus wiki's Shield page, for version 1.27.
      fr: La page « Shield » du wiki Dofus, pour la version 1.27.
    assumes: {en: A negative stat counts as 0., fr: Une caractéristique négative vaut 0.}
    inputs:
      value:
        title: {en: Base reduction, fr: Réduction de base}
        description:
          en: The reduction written on the spell, before any stat.
          fr: La réduction indiquée sur le sort, avant toute caractéristique.
        type: int
        min: 0
        typical: [10, 25]
      stat:
        description:
          en: The protected character's total in the stat that goes with the incoming hit's element.
          fr: Le total du personnage protégé dans la caractéristique liée à l'élément du coup reçu.
      intelligence:
        description:
          en: The protected character's total Intelligence.
          fr: L'Intelligence totale du personnage protégé.
        typical: [0, 200, 400]
    steps:
      counted_stat:
        title: {en: Stat that counts, fr: Caractéristique retenue}
        formula: max(stat, 0)
      average:
        title: {en: Average with Intelligence, fr: Moyenne avec l'Intelligence}
        formula: floor((max(intelligence, 0) + counted_stat) / 2)
      bonus:
        title: {en: Bonus in percent, fr: Bonus en pourcentage}
        formula: max(counted_stat, average)
    formula: floor(value * (100 + bonus) / 100)
    examples:
      - title: {en: The stat is the higher, fr: La caractéristique l'emporte}
        given: {value: 20, stat: 300, intelligence: 100}
        expect: 80
      - title: {en: The average is the higher, fr: La moyenne l'emporte}
        given: {value: 20, stat: 100, intelligence: 300}
        expect: 60

  # The same formula, written out again so that a change to flat_reduction leaves the Feca alone.
  feca_armour:
    version: 1
    title: {en: Damage reduction of a Feca's armour, fr: Réduction d'une armure de Féca}
    description:
      en: What a Feca's armour takes off a hit, whoever wears it. It counts as armour in the damage taken.
      fr: >-
        Ce qu'une armure de Féca retire à un coup, quel que soit son porteur. Cela
        compte comme armure dans les dégâts subis.
    returns: int
    source:
      en: The Dofus wiki's Shield page, for version 1.27. A server's duel guide says that the Feca's own stats count.
      fr: >-
        La page « Shield » du wiki Dofus, pour la version 1.27. Le guide du duel d'un serveur précise que les
        caractéristiques sont celles du Féca.
    assumes: {en: A negative stat counts as 0., fr: Une caractéristique négative vaut 0.}
    inputs:
      value:
        title: {en: Base reduction, fr: Réduction de base}
        description:
          en: The reduction written on the armour spell, before any stat.
          fr: La réduction indiquée sur le sort d'armure, avant toute caractéristique.
        type: int
        min: 0
        typical: [10, 25]
      stat:
        description:
          en: The casting Feca's total in the stat that goes with the incoming hit's element.
          fr: Le total du Féca lanceur dans la caractéristique liée à l'élément du coup reçu.
      intelligence:
        description: {en: The casting Feca's total Intelligence., fr: L'Intelligence totale du Féca lanceur.}
        typical: [0, 200, 400]
    steps:
      counted_stat:
        title: {en: Stat that counts, fr: Caractéristique retenue}
        formula: max(stat, 0)
      average:
        title: {en: Average with Intelligence, fr: Moyenne avec l'Intelligence}
        formula: floor((max(intelligence, 0) + counted_stat) / 2)
      bonus:
        title: {en: Bonus in percent, fr: Bonus en pourcentage}
        formula: max(counted_stat, average)
    formula: floor(value * (100 + bonus) / 100)
    examples:
      - given: {value: 15, stat: 100, intelligence: 400}
        expect: 52
