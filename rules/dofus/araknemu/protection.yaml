# yaml-language-server: $schema=../../schemas/rules.schema.json
# Heals, flat reductions and Feca armours as Araknemu computes them.
# The last two are separate rules: change both to keep them alike.
overrides:
  heal:
    version: 1
    why:
      en: In Araknemu negative Intelligence lowers a heal, and mastery is already in a weapon's roll.
      fr: Dans Araknemu, une Intelligence négative réduit un soin, et la maîtrise est déjà dans le jet d'une arme.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    steps:
      boosted_roll: trunc(roll * (100 + intelligence) / 100)
    examples:
      - given: {roll: 20, intelligence: -50, heal_bonus: 10}
        expect: 20
      - given: {roll: 20, intelligence: 150, heal_bonus: 10, melee: true, mastery: 30}
        expect: 60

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
