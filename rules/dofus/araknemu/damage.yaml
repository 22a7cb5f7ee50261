# yaml-language-server: $schema=../../schemas/rules.schema.json
# Resistance, weapon rolls and critical hits as Araknemu computes them.
overrides:
  damage_taken:
    version: 2
    why:
      en: Araknemu rounds down what gets through, does not cap resistance, and takes no reflection off the hit.
      fr: >-
        Araknemu arrondit à l'entier inférieur ce qui passe, ne plafonne pas la résistance et ne déduit aucun renvoi
        du coup.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes:
      en: Final damage applies as in the official rule; below -100% it cancels the hit and does not heal.
      fr: >-
        Les dommages finaux s'appliquent comme dans la règle officielle ; sous -100 %, ils annulent le coup sans
        soigner.
    steps:
      after_reflect: raw
      after_percent: floor(after_reflect * max(100 - percent_resistance, 0) / 100)
    examples:
      - given: {raw: 111, percent_resistance: 30, fixed_resistance: 10}
        expect: 67
      - given: {raw: 200, percent_resistance: 80, reflect: 20, target_is_player: true}
        expect: 40
      - given: {raw: 111, reflect: 20, percent_resistance: 30, armour: 15}
        expect: {reflected: 0, resisted: 34, absorbed: 15}

  weapon_base:
    version: 1
    why:
      en: Araknemu adds mastery to the class's skill instead of multiplying them, and never lets a roll fall to 0.
      fr: >-
        Araknemu ajoute la maîtrise à l'efficacité de la classe au lieu de les multiplier, et ne laisse jamais un
        jet tomber à 0.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    params:
      minimum:
        value: 1
        title: {en: Lowest roll, fr: Jet minimal}
    formula: max(floor(full_roll * (class_percent + mastery) / 100), minimum)
    examples:
      - given: {base: 16, mastery: 30, class_percent: 90}
        expect: 19

  critical_rate:
    version: 1
    why:
      en: In Araknemu, as in the original client, low Agility never makes the rate worse.
      fr: Dans Araknemu, comme dans le client d'origine, une faible Agilité ne dégrade jamais le taux.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    steps:
      with_agility: min(floor(modified_base * agility_factor / ln(max(agility, 0) + agility_offset)), modified_base)
    examples:
      - given: {base: 50}
        expect: 50
      - given: {base: 50, critical_bonus: 5, agility: 100}
        expect: 28

  critical_failure_chance:
    version: 1
    why:
      en: In Araknemu a penalty makes failures more frequent, up to 1 in 2.
      fr: Dans Araknemu, un malus rend les échecs plus fréquents, jusqu'à 1 sur 2.
    description:
      en: It depends on the spell and on the caster's penalty.
      fr: Elle dépend du sort et du malus du lanceur.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    params:
      worst_rate:
        value: 2
        title: {en: Worst possible rate, fr: Pire taux possible}
    formula: if(failure_rate >= 1, 100 / max(failure_rate - failure_malus, worst_rate), 0)
    examples:
      - given: {failure_rate: 40, failure_malus: 15}
        expect: 4
      - given: {failure_rate: 10, failure_malus: 30}
        expect: 50
