# yaml-language-server: $schema=../../schemas/set.schema.json
# Travian's battles and siege weapons with no house rule. This file names the units and describes the inputs that
# several rules share. The rules are in the other files of this folder, one topic a file.
format: 1
title: Travian
description:
  en: >-
    Battles, and what catapults and rams do to buildings, as the community models them. This is not the publisher's
    code.
  fr: >-
    Les batailles et l'effet des catapultes et des béliers sur les bâtiments, tels que la communauté les modélise.
    Il ne s'agit pas du code de l'éditeur.
site:
  sheets: [battle, catapults_needed]
  titles:
    unit: {en: unit, fr: unité}
    units: {en: Units, fr: Unités}
    attack: {en: Attack, fr: Attaque}
    infantry: {en: Infantry, fr: Infanterie}
    against_infantry: {en: Against infantry, fr: Contre l'infanterie}
    against_cavalry: {en: Against cavalry, fr: Contre la cavalerie}
    low: {en: Low bound, fr: Borne basse}
    high: {en: High bound, fr: Borne haute}

choices:
  unit:
    legionnaire: {en: Legionnaire, fr: Légionnaire}
    praetorian: {en: Praetorian, fr: Prétorien}
    imperian: {en: Imperian, fr: Impérian}
    equites_legati: Equites Legati
    equites_imperatoris: Equites Imperatoris
    equites_caesaris: Equites Caesaris
    roman_ram: {en: Roman ram, fr: Bélier romain}
    fire_catapult: {en: Fire catapult, fr: Catapulte de feu}
    senator: {en: Senator, fr: Sénateur}
    roman_settler: {en: Roman settler, fr: Colon romain}
    clubswinger: {en: Clubswinger, fr: Combattant au gourdin}
    spearman: {en: Spearman, fr: Combattant à la lance}
    axeman: {en: Axeman, fr: Combattant à la hache}
    scout: {en: Scout, fr: Éclaireur teuton}
    paladin: Paladin
    teutonic_knight: {en: Teutonic knight, fr: Cavalier teuton}
    teuton_ram: {en: Teuton ram, fr: Bélier teuton}
    teuton_catapult: {en: Teuton catapult, fr: Catapulte teutonne}
    chief: {en: Chief, fr: Chef de tribu}
    teuton_settler: {en: Teuton settler, fr: Colon teuton}
    phalanx: {en: Phalanx, fr: Phalange}
    swordsman: {en: Swordsman, fr: Combattant à l'épée}
    pathfinder: {en: Pathfinder, fr: Éclaireur gaulois}
    theutates_thunder: {en: Theutates Thunder, fr: Éclair de Toutatis}
    druidrider: {en: Druidrider, fr: Cavalier druide}
    haeduan: {en: Haeduan, fr: Hédouin}
    gaul_ram: {en: Gaul ram, fr: Bélier gaulois}
    trebuchet: {en: Trebuchet, fr: Catapulte de guerre}
    chieftain: {en: Chieftain, fr: Chef gaulois}
    gaul_settler: {en: Gaul settler, fr: Colon gaulois}

inputs:
  # The battle
  attack:
    title: {en: Attack strength, fr: Force d'attaque}
    description:
      en: The attacker's total strength in the battle, with every bonus.
      fr: La force totale de l'attaquant dans la bataille, tous bonus compris.
    type: decimal
    min: 0
    typical: [5000, 10000, 20000]
    group: &battle {en: The battle, fr: La bataille}
    result_of: battle.attack
  defence:
    title: {en: Defence strength, fr: Force de défense}
    description:
      en: The defender's total strength in the battle, with every bonus.
      fr: La force totale du défenseur dans la bataille, tous bonus compris.
    type: decimal
    min: 0
    typical: 10000
    group: *battle
    result_of: battle.defence
  total_units:
    title: {en: Units in the battle, fr: Unités engagées}
    description:
      en: The number of units on both sides together. Only a set that treats huge battles differently reads it.
      fr: >-
        Le nombre d'unités des deux camps réunis. Seul un jeu de règles qui traite à part les batailles géantes en
        tient compte.
    type: int
    default: 0
    min: 0
    typical: [500, 50000]
    group: *battle
    result_of: battle.total_units
  siege:
    title: {en: The attack is a siege, fr: L'attaque est un siège}
    description:
      en: Yes for a siege, on a server that has that kind of attack.
      fr: Oui pour un siège, sur un serveur qui connaît ce type d'attaque.
    type: bool
    default: false
    group: *battle

  # The attacker
  catapults:
    title: {en: Catapults, fr: Catapultes}
    description:
      en: >-
        Every catapult that reaches the village, trapped ones included. Do not take losses off: a catapult fires
        even if it dies.
      fr: >-
        Toutes les catapultes qui atteignent le village, y compris celles prises au piège. Ne déduisez pas les
        pertes : une catapulte tire même si elle est détruite.
    type: int
    min: 0
    typical: [20, 100]
    group: &attacker {en: The attacker, fr: L'attaquant}
  trapped:
    title: {en: Engines trapped, fr: Engins piégés}
    description:
      en: How many of these siege engines fell into traps. They do no damage.
      fr: Le nombre de ces engins de siège tombés dans des pièges. Ils ne font aucun dégât.
    type: int
    default: 0
    min: 0
    typical: 0
    group: *attacker
  targets:
    title: {en: Targets, fr: Cibles}
    description:
      en: The number of buildings aimed at, 1 or 2. The result is for one of them.
      fr: Le nombre de bâtiments visés, 1 ou 2. Le résultat vaut pour l'un d'eux.
    type: int
    default: 1
    min: 1
    max: 2
    typical: 1..2
    group: *attacker
  smithy_level:
    title: {en: Smithy upgrade, fr: Amélioration à la forge}
    description:
      en: The upgrade level of the engine that fires, catapult or ram. It is not the level of the building.
      fr: Le niveau d'amélioration de l'engin qui frappe, catapulte ou bélier, et non le niveau du bâtiment.
    type: int
    min: 0
    typical: [0, 10]
    group: *attacker
  siege_power:
    title: {en: Tribe's siege power, fr: Puissance de siège de la tribu}
    description:
      en: The multiplier of the attacker's tribe, in a set that has one. In travian/house it is 6 for Teutons.
      fr: >-
        Le multiplicateur de la tribu attaquante, si le jeu de règles en prévoit un. Dans travian/house, il vaut 6
        pour les Teutons.
    type: decimal
    default: 1
    min: 0
    typical: 6
    group: *attacker
  attacker_population:
    title: {en: Attacker's population, fr: Population de l'attaquant}
    description: {en: The population of the attacking player., fr: La population du joueur qui attaque.}
    type: int
    min: 1
    typical: [500, 1000]
    group: *attacker

  # The defender
  defender_population:
    title: {en: Defender's population, fr: Population du défenseur}
    description: {en: The population of the defending player., fr: La population du joueur qui défend.}
    type: int
    min: 1
    typical: 500
    group: &defender {en: The defender, fr: Le défenseur}
  stonemason_level:
    title: {en: Stonemason's level, fr: Niveau du tailleur de pierre}
    description:
      en: The level of the stonemason in the village under attack, or 0.
      fr: Le niveau du tailleur de pierre dans le village attaqué, ou 0.
    type: int
    min: 0
    typical: [0, 10]
    group: *defender
  artefact:
    title: {en: Architects' artefact, fr: Artefact des architectes}
    description:
      en: How many times sturdier the defender's artefact makes its buildings. It is 1 when there is none.
      fr: Le facteur par lequel l'artefact du défenseur renforce ses bâtiments. Indiquez 1 s'il n'en a pas.
    type: decimal
    default: 1
    above: 0
    typical: 1
    group: *defender
  building_resistance:
    title: {en: Tribe's building resistance, fr: Résistance des bâtiments de la tribu}
    description:
      en: The divisor of the defender's tribe, in a set that has one. In travian/house it is 1.7 for Romans.
      fr: >-
        Le diviseur de la tribu attaquée, si le jeu de règles en prévoit un. Dans travian/house, il vaut 1,7 pour
        les Romains.
    type: decimal
    default: 1
    above: 0
    typical: 1.7
    group: *defender
  wonder_village:
    title: {en: Wonder village, fr: Village de Merveille}
    description:
      en: Yes when the village holds a Wonder of the World, whichever building is aimed at.
      fr: Oui si le village abrite une Merveille du monde, quel que soit le bâtiment visé.
    type: bool
    default: false
    group: *defender
  target_is_wonder:
    title: {en: The target is the Wonder, fr: La cible est la Merveille}
    description:
      en: Yes when the building aimed at is the Wonder of the World itself.
      fr: Oui si le bâtiment visé est la Merveille du monde elle-même.
    type: bool
    default: false
    group: *defender
  level:
    title: {en: Building's level, fr: Niveau du bâtiment}
    description:
      en: The level of the building or wall before the attack.
      fr: Le niveau du bâtiment ou du mur avant l'attaque.
    type: int
    min: 0
    typical: [5, 10, 20]
    group: *defender
