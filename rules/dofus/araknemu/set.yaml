# yaml-language-server: $schema=../../schemas/set.schema.json
# A starting point for servers that run Araknemu. The files of this folder hold only what differs from dofus/official.
format: 1
title: {en: Dofus 1.29 as Araknemu computes it, fr: Dofus 1.29 selon Araknemu}
description:
  en: >-
    The Araknemu emulator's numbers for damage taken, weapons, reductions, critical hits and failures, the chance to
    escape, and removal. Every other formula is that of dofus/official, and may differ from the emulator's.
  fr: >-
    Les calculs de l'émulateur Araknemu pour les dégâts subis, les armes, les réductions, les coups et échecs
    critiques, la chance de fuir et le retrait. Les autres formules sont celles de dofus/official et peuvent différer
    des siennes.
extends: dofus/official
