# yaml-language-server: $schema=../../schemas/rules.schema.json
# A battle between two armies. The strength of each unit is in units.csv, which a spreadsheet can edit.
topic: {en: Armies, fr: Armées}
rules:
  battle:
    version: 1
    title: {en: Battle between two armies, fr: Bataille entre deux armées}
    description:
      en: Each side's strength, and the troops that it loses.
      fr: La force de chaque camp, et les troupes qu'il perd.
    source:
      en: The Travian community's model. The formulas and the units' strengths are those of Kirilloid's calculator.
      fr: >-
        Le modèle de la communauté Travian. Les formules et la force des unités sont celles du calculateur de
        Kirilloid.
    assumes:
      - en: The wall, heroes and the smithy count only through the defence factor.
        fr: Le mur, les héros et la forge ne comptent qu'à travers le coefficient de défense.
      - en: Each type of unit loses the same share, rounded to the nearest whole unit.
        fr: Chaque type d'unité perd la même part, arrondie à l'unité la plus proche.
      - en: An army with no attack strength meets the defence against infantry, and is wiped out.
        fr: Une armée sans force d'attaque affronte la défense contre l'infanterie, et périt en entier.
    inputs:
      attackers: {type: int, per: unit, min: 0, default: 0,
        typical: {clubswinger: [100, 2000, 50000], teutonic_knight: [0, 500]},
        title: {en: Attacking army, fr: Armée attaquante},
        description: {
          en: How many of each unit attack. Leave out those caught in traps.,
          fr: Le nombre d'unités de chaque type qui attaquent. Ne comptez pas celles prises au piège.}}
      defenders: {type: int, per: unit, min: 0, default: 0,
        typical: {praetorian: [100, 2000, 50000], druidrider: [0, 500]},
        title: {en: Defending army, fr: Armée en défense},
        description: {
          en: How many of each unit are in the village. Count reinforcements too.,
          fr: Le nombre d'unités de chaque type présentes dans le village. Comptez aussi les renforts.}}
      raid: {type: bool, default: false, group: &conditions {en: Conditions, fr: Conditions},
        title: {en: The attack is a raid, fr: L'attaque est un pillage},
        description: {
          en: Yes for a raid. A normal attack goes on until one side is dead.,
          fr: Oui pour un pillage. Une attaque normale dure jusqu'à la mort d'un camp.}}
      defence_factor: {type: decimal, default: 1, above: 0, typical: [1, 1.5], group: *conditions,
        title: {en: Defence factor, fr: Coefficient de défense},
        description: {
          en: Multiplies the whole defence. Give 1.2 for a wall that adds 20%.,
          fr: "Multiplie toute la défense. Indiquez 1,2 pour un mur qui ajoute 20 %."}}
      attacker_population: {default: 1, group: *conditions}
      defender_population: {default: 1, group: *conditions}
    params:
      base_defence: {value: 10, title: {en: Defence of an empty village, fr: Défense d'un village vide}}
      morale_exponent: {value: 0.2, title: {en: Exponent of morale, fr: Exposant du moral}}
      lowest_morale: {value: 0.667, title: {en: Lowest morale, fr: Moral minimal}}
      lowest_population: {value: 3, title: {en: Least population of a defender, fr: Population minimale du défenseur}}
    tables:
      units: {file: units.csv}
    steps:
      infantry_attack:
        title: {en: Attack of the infantry, fr: Attaque de l'infanterie}
        formula: sum(attackers[u] * units[u].attack * units[u].infantry for u in unit)
      cavalry_attack:
        title: {en: Attack of the cavalry, fr: Attaque de la cavalerie}
        formula: sum(attackers[u] * units[u].attack * (1 - units[u].infantry) for u in unit)
      against_infantry:
        title: {en: Defence against infantry, fr: Défense contre l'infanterie}
        formula: sum(defenders[u] * units[u].against_infantry for u in unit)
      against_cavalry:
        title: {en: Defence against cavalry, fr: Défense contre la cavalerie}
        formula: sum(defenders[u] * units[u].against_cavalry for u in unit)
      troop_defence:
        title: {en: Defence of the troops, fr: Défense des troupes}
        formula:
          - when: attack == 0
            then: against_infantry
          - else: (against_infantry * infantry_attack + against_cavalry * cavalry_attack) / attack
      population_ratio:
        title: {en: Population ratio, fr: Rapport des populations}
        formula: attacker_population / max(defender_population, lowest_population)
      morale:
        title: {en: Attacker's morale, fr: Moral de l'attaquant}
        formula:
          - when: attacker_population <= defender_population
            then: 1
          - else: max(population_ratio ^ (-morale_exponent * min(attack / defence, 1)), lowest_morale)
      advantage:
        title: {en: Attacker's advantage, fr: Avantage de l'attaquant}
        formula: (attack / defence * morale) ^ outcome_exponent(total_units)
    results:
      attack:
        title: {en: Attack strength, fr: Force d'attaque}
        formula: infantry_attack + cavalry_attack
        group: &forces {en: Forces, fr: Forces}
      defence:
        title: {en: Defence strength, fr: Force de défense}
        formula: (troop_defence + base_defence) * defence_factor
        group: *forces
      attacker_loss:
        title: {en: Attacker's losses, fr: Pertes de l'attaquant}
        unit: "%"
        formula: 100 / if(raid, 1 + advantage, max(advantage, 1))
        group: &losses {en: Losses, fr: Pertes}
      defender_loss:
        title: {en: Defender's losses, fr: Pertes du défenseur}
        unit: "%"
        formula: if(raid, 100 - attacker_loss, 100 * min(advantage, 1))
        group: *losses
      attackers_lost:
        title: {en: Attackers lost, fr: Attaquants perdus}
        per: unit
        returns: int
        formula: round(attackers[unit] * attacker_loss / 100)
        group: *losses
      defenders_lost:
        title: {en: Defenders lost, fr: Défenseurs perdus}
        per: unit
        returns: int
        formula: round(defenders[unit] * defender_loss / 100)
        group: *losses
      total_units:
        title: {en: Units in the battle, fr: Unités engagées}
        returns: int
        formula: sum(attackers) + sum(defenders)
        group: {en: Size of the battle, fr: Taille de la bataille}
    examples:
      - title: {en: Imperians attack phalanxes, fr: Des impérians attaquent des phalanges}
        given: {attackers: {imperian: 100}, defenders: {phalanx: 100}}
        expect:
          attack: 7000
          defence: 4010
          total_units: 200
          attacker_loss: 43.4
          defender_loss: 100
          attackers_lost: {imperian: 43}
          defenders_lost: {phalanx: 100}
        within: 0.05
      - title: {en: The same armies in a raid, fr: Les mêmes armées lors d'un pillage}
        given: {attackers: {imperian: 100}, defenders: {phalanx: 100}, raid: true}
        expect:
          attacker_loss: 30.2
          defender_loss: 69.8
          attackers_lost: {imperian: 30}
          defenders_lost: {phalanx: 70}
        within: 0.05
      - title: {en: A large player against a wall, fr: Un grand joueur face à un mur}
        given:
          attackers: {clubswinger: 1000, teutonic_knight: 200}
          defenders: {praetorian: 400, druidrider: 100}
          defence_factor: 1.2
          attacker_population: 2000
          defender_population: 500
        expect:
          attack: 70000
          defence: 35754.857
          attacker_loss: 55.332
          attackers_lost: {clubswinger: 553, teutonic_knight: 111}
        within: 0.001
      - title: {en: Morale weighs less on a losing attack, fr: Le moral pèse moins sur une attaque perdue}
        given:
          attackers: {clubswinger: 100}
          defenders: {phalanx: 300}
          attacker_population: 2000
          defender_population: 500
        expect: {attacker_loss: 100, defender_loss: 16.735, defenders_lost: {phalanx: 50}}
        within: 0.001
      - title: {en: Scouts have no attack, fr: Les éclaireurs n'ont pas d'attaque}
        given: {attackers: {scout: 5}, defenders: {phalanx: 1}}
        expect: {attack: 0, defence: 50, attacker_loss: 100, defender_loss: 0, attackers_lost: {scout: 5}}
