# yaml-language-server: $schema=../../schemas/rules.schema.json
# Prospecting and drops. For a server with more loot, change server_rate.
topic: {en: Loot, fr: Butin}
rules:
  prospecting:
    version: 1
    title: {en: Prospecting, fr: Prospection}
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      character_class:
      prospecting_bonus:
        title: {en: Prospecting bonus, fr: Bonus de prospection}
        description:
          en: The prospecting that equipment and effects give directly, without what comes from Chance.
          fr: La prospection donnée directement par l'équipement et les effets, sans celle qui vient de la Chance.
        type: int
        default: 0
        typical: [0, 30, 90]
      chance: {typical: 0..600:100}
    params:
      base:
        value: 100
        title: {en: Starting prospecting, fr: Prospection de départ}
      enutrof_base:
        value: 120
        title: {en: An Enutrof's starting prospecting, fr: Prospection de départ d'un Enutrof}
      chance_per_point:
        value: 10
        title: {en: Chance for one point of prospecting, fr: Chance pour un point de prospection}
    steps:
      from_class:
        title: {en: Prospecting of the class, fr: Prospection de la classe}
        formula: if(character_class == 'enutrof', enutrof_base, base)
      from_chance:
        title: {en: Prospecting from Chance, fr: Prospection due à la Chance}
        formula: floor(chance / chance_per_point)
    formula: max(from_class + prospecting_bonus + from_chance, 0)
    guarantees:
      never_negative: result >= 0
      chance_helps: {never_falls_with: chance}
    examples:
      - given: {character_class: enutrof, prospecting_bonus: 90, chance: 300}
        expect: 240
      - given: {character_class: iop, chance: 59}
        expect: 105

  drop_chance:
    version: 1
    title: {en: Chance that an item drops, fr: Chance d'obtenir un objet}
    description:
      en: For one item, one monster and one player.
      fr: Pour un objet, un monstre et un joueur.
    unit: "%"
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    assumes:
      - en: The formula has no floor, so a conquest penalty beyond -100 % can give a chance below 0.
        fr: La formule n'a pas de plancher, donc un malus de conquête au-delà de -100 % peut donner une chance négative.
    inputs:
      rate:
        title: {en: Base drop rate, fr: Taux de butin de base}
        description:
          en: The rate that the monster's loot table gives this item.
          fr: Le taux que la table de butin du monstre attribue à cet objet.
        type: decimal
        unit: "%"
        min: 0
        typical: [0.5, 2, 10, 50]
      prospecting:
        title: {en: Prospecting, fr: Prospection}
        description:
          en: The player's prospecting when the monster dies.
          fr: La prospection du joueur à l'instant où le monstre meurt.
        type: int
        default: 100
        min: 0
        typical: 100..400:50
        result_of: prospecting
      stars:
      challenges:
      conquest:
      divisor:
        title: {en: Item's divisor, fr: Diviseur de l'objet}
        description:
          en: What this item's final chance is divided by. A value of 1 or less changes nothing.
          fr: Le nombre qui divise la chance finale de cet objet. Une valeur de 1 ou moins ne change rien.
        type: int
        default: 1
        typical: [1, 2]
    params:
      server_rate:
        value: 1
        title: {en: Server's drop rate, fr: Taux de butin du serveur}
      cap:
        value: 100
        title: {en: Highest chance, fr: Chance maximale}
    steps:
      bonus:
        title: {en: Fight bonus in percent, fr: Bonus du combat en pourcentage}
        formula: stars + challenges + conquest
      before_cap:
        title: {en: Chance before the cap, fr: Chance avant le plafond}
        formula: min(rate, 100) * (1 + bonus / 100) * prospecting / 100 * server_rate
    formula: min(before_cap, cap) / max(divisor, 1)
    guarantees:
      at_most_100: result <= 100
      never_negative: conquest < -100 || result >= 0
    warnings:
      rate_over_100:
        when: rate > 100
        text:
          en: A rate above 100% counts as 100%.
          fr: Un taux supérieur à 100 % compte pour 100 %.
    examples:
      - given: {rate: 10, prospecting: 150}
        expect: 15
      - title: {en: The cap comes before the divisor, fr: Le plafond passe avant le diviseur}
        given: {rate: 50, prospecting: 200, stars: 100, divisor: 4}
        expect: 25
