# yaml-language-server: $schema=../../schemas/set.schema.json
# One server's house rules. The files of this folder hold only what differs from dofus/official.
format: 1
title: {en: Dofus 1.29 with house rules, fr: Dofus 1.29 avec règles maison}
description:
  en: >-
    The changes that one server made for duels, to AP and MP caps, removal, flat reductions, melee heals and
    initiative.
  fr: >-
    Les changements qu'un serveur a faits pour les duels, sur les plafonds de PA et de PM, le retrait, les
    réductions fixes, les soins au corps à corps et l'initiative.
extends: dofus/official
