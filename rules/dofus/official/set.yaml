# yaml-language-server: $schema=../../schemas/set.schema.json
# Dofus 1.29 with no house rule. This file names the choices and describes the inputs that several rules share.
# The rules are in the other files of this folder, one topic a file.
format: 1
title: Dofus 1.29
description:
  en: >-
    Fights, experience, loot and travel in Dofus 1.29. This is one server's account of the game, completed from
    public guides; it is not Ankama's code.
  fr: >-
    Combats, expérience, butin et voyages dans Dofus 1.29. Il s'agit du jeu tel qu'un serveur le décrit, complété
    par des guides publics, et non du code d'Ankama.
site:
  sheets: [duel_sheet]
  titles:
    each: {en: each level, fr: chaque niveau}
    tackler: {en: a tackler's Agility, fr: l'Agilité d'un tacleur}
    hits: {en: Hits, fr: Coups}
    turn: {en: Turn, fr: Tour}
    hp: {en: HP, fr: PV}
    maximum: {en: Maximum HP, fr: PV maximum}
    first_hp: {en: First's HP, fr: PV du premier}
    second_hp: {en: Second's HP, fr: PV du second}
    first_max: {en: First's maximum HP, fr: PV maximum du premier}
    second_max: {en: Second's maximum HP, fr: PV maximum du second}
    first_ap_lost: {en: AP that the first lost, fr: PA perdus par le premier}
    second_ap_lost: {en: AP that the second lost, fr: PA perdus par le second}
    first_played: {en: The first has just played, fr: Le premier vient de jouer}

choices:
  element:
    neutral: {en: Neutral, fr: Neutre}
    earth: {en: Earth, fr: Terre}
    fire: {en: Fire, fr: Feu}
    water: {en: Water, fr: Eau}
    air: Air
  weapon:
    staff: {en: Staff, fr: Bâton}
    wand: {en: Wand, fr: Baguette}
    sword: {en: Sword, fr: Épée}
    hammer: {en: Hammer, fr: Marteau}
    dagger: {en: Daggers, fr: Dagues}
    shovel: {en: Shovel, fr: Pelle}
    bow: {en: Bow, fr: Arc}
    axe: {en: Axe, fr: Hache}
  character_class:
    sadida: Sadida
    sacrieur: {en: Sacrier, fr: Sacrieur}
    eniripsa: Eniripsa
    iop: Iop
    xelor: {en: Xelor, fr: Xélor}
    ecaflip: Ecaflip
    pandawa: Pandawa
    sram: Sram
    enutrof: Enutrof
    osamodas: Osamodas
    feca: {en: Feca, fr: Féca}
    cra: {en: Cra, fr: Crâ}
    roublard: {en: Rogue, fr: Roublard}
    zobal: {en: Masqueraider, fr: Zobal}
    steamer: {en: Foggernaut, fr: Steamer}

inputs:
  # The character
  character_class:
    title: {en: Class, fr: Classe}
    description: {en: The character's class., fr: La classe du personnage.}
    type: character_class
    group: &you {en: Your character, fr: Votre personnage}
  strength:
    title: {en: Strength, fr: Force}
    description:
      en: Total Strength, with equipment and effects.
      fr: La Force totale, équipement et effets compris.
    type: int
    default: 0
    typical: [0, 300]
    group: *you
  intelligence:
    title: {en: Intelligence, fr: Intelligence}
    description:
      en: Total Intelligence, with equipment and effects.
      fr: L'Intelligence totale, équipement et effets compris.
    type: int
    default: 0
    typical: [0, 200]
    group: *you
  chance:
    title: {en: Chance, fr: Chance}
    description:
      en: The total of the Chance stat, with equipment and effects.
      fr: La Chance totale, équipement et effets compris.
    type: int
    default: 0
    typical: 100
    group: *you
  agility:
    title: {en: Agility, fr: Agilité}
    description:
      en: Total Agility, with equipment and effects.
      fr: L'Agilité totale, équipement et effets compris.
    type: int
    typical: 0..400:50
    group: *you
  wisdom:
    title: {en: Wisdom, fr: Sagesse}
    description:
      en: Total Wisdom, with equipment and effects.
      fr: La Sagesse totale, équipement et effets compris.
    type: int
    typical: 0..600:50
    group: *you

  # The attack
  element:
    title: {en: Element, fr: Élément}
    description: {en: The element of the hit., fr: L'élément du coup.}
    type: element
    group: &spell {en: Your spell, fr: Votre sort}
  stat:
    title: {en: Stat of the element, fr: Caractéristique de l'élément}
    description:
      en: The attacker's total in the stat that goes with the hit's element.
      fr: Le total de l'attaquant dans la caractéristique liée à l'élément du coup.
    type: int
    default: 0
    typical: 0..600:100
    group: *you
  percent_damage:
    title: {en: Damage bonus in percent, fr: Bonus de dommages en pourcentage}
    description:
      en: The sum of the attacker's percentage bonuses to damage.
      fr: La somme des bonus de dommages en pourcentage de l'attaquant.
    type: int
    unit: "%"
    default: 0
    typical: [0, 20]
    group: *you
  fixed_damage:
    title: {en: Fixed damage bonus, fr: Bonus de dommages fixes}
    description:
      en: The attacker's flat bonus to damage. For a neutral or earth hit, include the physical damage bonus.
      fr: Le bonus fixe aux dommages de l'attaquant. Pour un coup neutre ou terre, comptez-y les dommages physiques.
    type: int
    default: 0
    typical: [0, 15]
    group: *you
  final_damage:
    title: {en: Final damage, fr: Dommages finaux}
    description:
      en: >-
        The net change to final damage: what the attacker gains, less what the target takes off.
      fr: >-
        La variation nette des dommages finaux : ce que gagne l'attaquant, diminué de ce que retranche la cible.
    type: int
    unit: "%"
    default: 0
    typical: [0, 10]
  weapon:
    title: {en: Weapon type, fr: Type d'arme}
    description: {en: The type of the weapon in hand., fr: Le type de l'arme utilisée.}
    type: weapon
  mastery:
    title: {en: Weapon mastery, fr: Maîtrise d'arme}
    description:
      en: The bonus of the active mastery spell for this type of weapon, or 0.
      fr: Le bonus du sort de maîtrise actif pour ce type d'arme, ou 0.
    type: int
    unit: "%"
    default: 0
    min: -100
    typical: [0, 30]
    group: *you
  critical_malus:
    title: {en: Critical hit penalty, fr: Malus de coups critiques}
    description:
      en: The attacker's penalty to critical hits, as a positive number.
      fr: Le malus aux coups critiques de l'attaquant, en nombre positif.
    type: int
    default: 0
    typical: [0, 5]
    group: *you

  # The target
  raw:
    title: {en: Raw damage, fr: Dégâts bruts}
    description:
      en: The damage before any of the target's defences, from the rule for raw damage.
      fr: Les dégâts avant toute défense de la cible, d'après la règle des dégâts bruts.
    type: int
    min: 0
    typical: [25, 50, 111, 200, 500]
    result_of: [raw_damage, weapon_damage]
  percent_resistance:
    title: {en: Resistance in percent, fr: Résistance en pourcentage}
    description:
      en: >-
        The target's percentage in the hit's element, before any cap. Between players, add its PvP resistance. A
        weakness is negative.
      fr: >-
        Le pourcentage de la cible dans l'élément du coup, avant tout plafond. Entre joueurs, ajoutez sa résistance
        JcJ. Une faiblesse est négative.
    type: int
    unit: "%"
    typical: [-20, 0, 30, 50, 80]
    group: &target {en: The target, fr: La cible}
  fixed_resistance:
    title: {en: Fixed resistance, fr: Résistance fixe}
    description:
      en: >-
        The target's fixed resistance in the hit's element. Add its physical resistance for neutral and earth, its
        magical resistance otherwise, and its fixed PvP resistance between players.
      fr: >-
        La résistance fixe de la cible dans l'élément du coup. Ajoutez sa résistance physique pour le neutre et la
        terre, sa résistance magique sinon, et sa résistance fixe JcJ entre joueurs.
    type: int
    default: 0
    typical: [0, 10]
    group: *target
  armour:
    title: {en: Armour, fr: Armure}
    description:
      en: The sum of the flat reductions and Feca armours that protect the target.
      fr: La somme des réductions fixes et des armures de Féca qui protègent la cible.
    type: int
    default: 0
    typical: [0, 20]
    group: *target
    result_of: [flat_reduction, feca_armour]
  reflect:
    title: {en: Damage reflection, fr: Renvoi de dommages}
    description:
      en: How many points of damage the target can send back.
      fr: Le nombre de points de dégâts que la cible peut renvoyer.
    type: int
    typical: [0, 15]
    group: *target
  target_is_player:
    title: {en: The target is a player, fr: La cible est un joueur}
    description:
      en: Yes for a player's character, no for a monster.
      fr: Oui pour le personnage d'un joueur, non pour un monstre.
    type: bool
    default: false
    group: *target

  # Tackles, AP and MP
  tackler_agility:
    title: {en: Tackler's Agility, fr: Agilité du tacleur}
    description: {en: The total Agility of the adjacent enemy., fr: L'Agilité totale de l'ennemi au contact.}
    type: int
    typical: [0, 50, 100, 200, 400]
  points_left:
    title: {en: Points left, fr: Points restants}
    description:
      en: The AP or MP that the target has now. Leave out those that this spell has already taken.
      fr: Les PA ou PM dont la cible dispose à cet instant, sans ceux que ce sort lui a déjà pris.
    type: int
    min: 0
    typical: 1..6
    group: *target
  points_max:
    title: {en: Starting points, fr: Points de départ}
    description:
      en: The AP or MP that the target has when it has lost none.
      fr: Les PA ou PM de la cible lorsqu'elle n'en a perdu aucun.
    type: int
    typical: 6
    group: *target
  dodge:
    title: {en: Target's dodge, fr: Esquive de la cible}
    description:
      en: The target's AP or MP dodge, from its Wisdom and its items.
      fr: L'esquive PA ou PM de la cible, issue de sa Sagesse et de ses objets.
    type: decimal
    typical: 25..200:25
    group: *target
  item_dodge:
    title: {en: Caster's dodge from items, fr: Esquive des objets du lanceur}
    description:
      en: The AP or MP dodge on the caster's equipment, not the target's. Not every server counts it.
      fr: L'esquive PA ou PM de l'équipement du lanceur, et non de la cible. Certains jeux de règles l'ignorent.
    type: int
    default: 0
    typical: [0, 20]
    group: *you

  # Bonuses to experience and loot
  stars:
    title: {en: Star bonus, fr: Bonus d'étoiles}
    description:
      en: The percentage that the monster group's stars are worth, not their number.
      fr: Le pourcentage que valent les étoiles du groupe de monstres, et non leur nombre.
    type: int
    unit: "%"
    default: 0
    min: 0
    typical: [0, 100]
  challenges:
    title: {en: Challenge bonus, fr: Bonus de défis}
    description:
      en: The sum of the bonuses of the challenges won in this fight.
      fr: La somme des bonus des défis remportés pendant ce combat.
    type: int
    unit: "%"
    default: 0
    min: 0
    typical: [0, 50]
  conquest:
    title: {en: Conquest bonus, fr: Bonus de conquête}
    description:
      en: The percentage that the character gets from territory conquest.
      fr: Le pourcentage que la conquête de territoires accorde au personnage.
    type: int
    unit: "%"
    default: 0
    typical: 0
