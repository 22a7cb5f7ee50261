format: 1
title: {en: Tuned, fr: Réglé}
extends: dofus/house
overrides:
  point_removal_chance:
    version: 1
    why: Fewer points are lost.
    params: {base: 40}
rules:
  Dégâts:
    version: 1
    inputs:
      level: {type: int, min: 0, typical: [0, 10]}
    formula: 100 / level
    examples:
      - {given: {level: 8}, expect: 12.5}
