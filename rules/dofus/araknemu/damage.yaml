# yaml-language-server: $schema=../../schemas/rules.schema.json
# Damage, resistance, weapon rolls and critical hits as Araknemu computes them.
overrides:
  raw_damage:
    version: 1
    why:
      en: In Araknemu a negative stat or percentage lowers the damage.
      fr: Dans Araknemu, une caractéristique ou un pourcentage négatif réduit les dégâts.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    inputs:
      stat: {typical: -100..600:100}
    steps:
      bonus: stat + percent_damage
      boosted_roll: trunc(roll * (100 + bonus) / 100)
    examples:
      - given: {roll: 30, stat: -50, percent_damage: 20}
        expect: 21
      - title: {en: A negative roll is cut toward zero, fr: Un jet négatif est tronqué vers zéro}
        given: {roll: 15, stat: -150, fixed_damage: 10}
        expect: 3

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

  poison_damage:
    version: 1
    why:
      en: Araknemu rounds down what gets through, and does not cap resistance.
      fr: Araknemu arrondit à l'entier inférieur ce qui passe, et ne plafonne pas la résistance.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: []
    steps:
      resisted: raw - floor(raw * max(100 - percent_resistance, 0) / 100)
    examples:
      - given: {raw: 45, percent_resistance: 30}
        expect: 31
      - given: {raw: 50, percent_resistance: 80, target_is_player: true}
        expect: 10

  reflected_damage:
    version: 1
    why:
      en: Araknemu sends back half of the hit at most.
      fr: Araknemu renvoie au plus la moitié du coup.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    params:
      cap:
        value: 50
        title: {en: Most sent back in percent of the hit, fr: Renvoi maximal en pourcentage du coup}
    steps:
      sent_back: min(floor(raw * cap / 100), reflect)
    examples:
      - given: {raw: 13, reflect: 30}
        expect: 6

  weapon_base:
    version: 2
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
    formula: if(base == 0, 0, max(floor(full_roll * (class_percent + mastery) / 100), minimum))
    examples:
      - given: {base: 16, mastery: 30, class_percent: 90}
        expect: 19
      - title: {en: A roll of 0 stays 0, fr: Un jet de 0 reste à 0}
        given: {base: 0, critical_bonus: 5}
        expect: 0

  critical_rate:
    version: 2
    why:
      en: In Araknemu, as in the original client, low Agility never makes the rate worse.
      fr: Dans Araknemu, comme dans le client d'origine, une faible Agilité ne dégrade jamais le taux.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    steps:
      with_agility: min(floor(modified_base * agility_factor / ln(max(agility, 0) + agility_offset)), modified_base)
    formula: if(base == lowest_base, lowest_base, parent())
    examples:
      - title: {en: No penalty worsens 1 in 2, fr: Aucun malus ne dégrade un taux de 1 sur 2}
        given: {base: 2, critical_malus: 10}
        expect: 2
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
