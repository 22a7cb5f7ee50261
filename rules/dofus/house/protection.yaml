# yaml-language-server: $schema=../../schemas/rules.schema.json
# Heals with a weapon, and flat reductions. A Feca's armour has its own rule, which stays as it is.
overrides:
  heal:
    version: 1
    why:
      en: A weapon heals a little less than a spell, and mastery does not help.
      fr: Une arme soigne un peu moins qu'un sort, et la maîtrise n'y change rien.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      en: The result is rounded down and negative Intelligence counts as 0, as in the official rule.
      fr: >-
        Le résultat est arrondi à l'entier inférieur et une Intelligence négative vaut 0, comme dans la règle
        officielle.
    params:
      melee_divisor:
        value: 105
        title: {en: Divisor in melee (100 for a spell), fr: Diviseur au corps à corps (100 pour un sort)}
    steps:
      melee_factor: if(melee, 100 / melee_divisor, 1)
    examples:
      - given: {roll: 20, intelligence: 150, heal_bonus: 10, melee: true, mastery: 30}
        expect: 57

  flat_reduction:
    version: 1
    why:
      en: >-
        The server ties reductions to the wearer's stat in the element of the hit, to suit its own level of damage.
        Intelligence has no special part.
      fr: >-
        Le serveur lie les réductions à la caractéristique du porteur dans l'élément du coup, pour les adapter à son
        niveau de dégâts. L'Intelligence n'a plus de rôle particulier.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      - en: The result is rounded down once; half of an odd stat keeps its half point.
        fr: >-
          Le résultat est arrondi une seule fois, à l'entier inférieur ; la moitié d'une caractéristique impaire
          garde son demi-point.
      - {en: A negative stat counts as 0., fr: Une caractéristique négative vaut 0.}
    params:
      stat_per_percent:
        value: 2
        title: {en: Stat points for a bonus of 1%, fr: Points de caractéristique pour 1 % de bonus}
    steps:
      bonus: counted_stat / stat_per_percent
    examples:
      - given: {value: 20, stat: 300, intelligence: 100}
        expect: 50
      - given: {value: 20, stat: 100, intelligence: 300}
        expect: 30
