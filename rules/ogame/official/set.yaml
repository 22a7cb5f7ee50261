# yaml-language-server: $schema=../../schemas/set.schema.json
# OGame's debris and moons with no house rule. This file names the choices and describes the inputs that several
# rules share. The rules are in the other files of this folder, one topic a file.
format: 1
title: OGame
description:
  en: Debris fields, new moons and moon destruction, as the community models them. This is not the publisher's code.
  fr: >-
    Les champs de débris, la formation des lunes et leur destruction, tels que la communauté les modélise. Il ne
    s'agit pas du code de l'éditeur.
site:
  sheets: [battle_debris, moon_strike]
  titles:
    ship: {en: ship, fr: vaisseau}
    ships: {en: Ships, fr: Vaisseaux}
    metal: {en: Metal, fr: Métal}
    crystal: {en: Crystal, fr: Cristal}

choices:
  building:
    other: {en: Any other building, fr: Tout autre bâtiment}
    particle_accelerator: {en: Particle accelerator, fr: Accélérateur de particules}
    alliance_depot: {en: Alliance depot, fr: Dépôt d'alliance}
  ship:
    small_cargo: {en: Small cargo, fr: Petit transporteur}
    large_cargo: {en: Large cargo, fr: Grand transporteur}
    light_fighter: {en: Light fighter, fr: Chasseur léger}
    heavy_fighter: {en: Heavy fighter, fr: Chasseur lourd}
    cruiser: {en: Cruiser, fr: Croiseur}
    battleship: {en: Battleship, fr: Vaisseau de bataille}
    battlecruiser: {en: Battlecruiser, fr: Traqueur}
    bomber: {en: Bomber, fr: Bombardier}
    destroyer: {en: Destroyer, fr: Destructeur}
    deathstar: {en: Deathstar, fr: Étoile de la mort}
    colony_ship: {en: Colony ship, fr: Vaisseau de colonisation}
    recycler: {en: Recycler, fr: Recycleur}
    espionage_probe: {en: Espionage probe, fr: Sonde d'espionnage}
    solar_satellite: {en: Solar satellite, fr: Satellite solaire}

inputs:
  debris:
    title: {en: Debris, fr: Débris}
    description:
      en: The metal and the crystal of the debris field, added together.
      fr: Le métal et le cristal du champ de débris, additionnés.
    type: int
    min: 0
    typical: [500, 5000, 10000, 20000, 100000, 500000, 1000000, 2000000, 5000000]
    result_of: debris
  diameter:
    title: {en: Moon's diameter, fr: Diamètre de la lune}
    description: {en: The diameter of the moon before the strike., fr: Le diamètre de la lune avant la frappe.}
    type: int
    unit: km
    min: 1
    typical: 3000..11000:500
