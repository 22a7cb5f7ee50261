# yaml-language-server: $schema=../../schemas/rules.schema.json
# Flat reductions and Feca armours as Araknemu computes them.
# They are separate rules: change both to keep them alike.
overrides:
  flat_reduction:
    version: 1
    why:
      en: Araknemu always averages the stat with Intelligence, even when the stat alone is higher.
      fr: >-
        Araknemu fait toujours la moyenne de la caractéristique et de l'Intelligence, même quand la première est
        plus haute.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    steps:
      bonus: max((intelligence + stat) / 2, -100)
    examples:
      - given: {value: 20, stat: 300, intelligence: 100}
        expect: 60
      - title: {en: Never below 0, fr: Jamais sous 0}
        given: {value: 20, stat: -300}
        expect: 0

  feca_armour:
    version: 1
    why:
      en: Araknemu treats a Feca's armour like any other flat reduction.
      fr: Araknemu traite l'armure d'un Féca comme toute autre réduction fixe.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    steps:
      bonus: max((intelligence + stat) / 2, -100)
    examples:
      - given: {value: 15, stat: 400, intelligence: 100}
        expect: 52
