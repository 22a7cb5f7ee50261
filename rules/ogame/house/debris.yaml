# yaml-language-server: $schema=../../schemas/rules.schema.json
# More debris from ships, and far less of it needed for a moon.
overrides:
  debris:
    version: 1
    why: {en: Destroying a fleet should pay more., fr: Détruire une flotte doit rapporter davantage.}
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      en: The result is rounded down, as in the official rule.
      fr: Le résultat est arrondi à l'entier inférieur, comme dans la règle officielle.
    params:
      ship_percent: 50
    examples:
      - given: {ship_value: 40000, defence_value: 80000}
        expect: 20000

  moon_chance:
    version: 1
    why:
      en: A far smaller battle should be enough for a moon.
      fr: Une bataille bien plus modeste doit suffire pour obtenir une lune.
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      en: Only whole percents count, as in the official rule.
      fr: Seuls les pourcentages entiers comptent, comme dans la règle officielle.
    params:
      debris_per_percent: 1000
    examples:
      - given: {debris: 1000}
        expect: 1
      - given: {debris: 20000}
        expect: 20
      - given: {debris: 50000}
        expect: 20
