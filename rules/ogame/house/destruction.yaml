# yaml-language-server: $schema=../../schemas/rules.schema.json
# The chance that a strike succeeds. This curve is a placeholder: replace it with your server's own,
# and remove its warning.
overrides:
  moon_destruction_chance:
    version: 1
    why:
      en: A large or well protected moon should be much harder to break.
      fr: Une lune grande ou bien protégée doit être beaucoup plus dure à briser.
    source:
      en: The Xterium server's guide to debris and moons, which names the factors but gives no curve.
      fr: Le guide du serveur Xterium sur les débris et les lunes, qui cite les facteurs sans donner de courbe.
    assumes:
      en: >-
        The curve is a placeholder, because Xterium does not publish its own. Only the division by 1.5 from 10,000
        km, and the direction in which each factor pushes, come from Xterium.
      fr: >-
        La courbe est provisoire, car Xterium ne publie pas la sienne. Seuls la division par 1,5 à partir de 10 000
        km et le sens dans lequel joue chaque facteur viennent de Xterium.
    params:
      accelerator_bonus:
        value: 0.1
        title: {en: Protection for each accelerator level, fr: Protection par niveau d'accélérateur}
      giant_diameter:
        value: 10000
        title: {en: Diameter of a giant moon, fr: Diamètre d'une lune géante}
      giant_divisor:
        value: 1.5
        title: {en: Divisor for a giant moon, fr: Diviseur pour une lune géante}
    steps:
      unprotected:
        title: {en: Chance with no protection, fr: Chance sans protection}
        formula: base * sqrt(deathstars / diameter)
      with_protection:
        title: {en: Chance with accelerator and bonuses, fr: Chance avec l'accélérateur et les bonus}
        formula: unprotected / (1 + accelerator_level * accelerator_bonus) / (1 + protection_percent / 100)
    formula: min(with_protection, cap) / if(diameter >= giant_diameter, giant_divisor, 1)
    warnings:
      placeholder:
        en: >-
          The house figure is a placeholder, not the server's own: Xterium does not publish its curve. Do not plan a
          strike on it.
        fr: >-
          Le chiffre maison est provisoire et n'est pas celui du serveur : Xterium ne publie pas sa courbe. Ne
          planifiez pas une frappe d'après lui.
    examples:
      - given: {diameter: 6400, deathstars: 100}
        expect: 12.5
      - given: {diameter: 6400, deathstars: 100, accelerator_level: 10, protection_percent: 25}
        expect: 5
      - title: {en: A giant moon, fr: Une lune géante}
        given: {diameter: 10000, deathstars: 900}
        expect: 20
