# yaml-language-server: $schema=../../schemas/set.schema.json
# A starting point for servers that run Araknemu. The files of this folder hold only what differs from dofus/official.
format: 1
title: {en: Dofus 1.29 as Araknemu computes it, fr: Dofus 1.29 selon Araknemu}
description:
  en: >-
    The Araknemu emulator's numbers, for every formula that it has. The other rules are those of dofus/official.
  fr: >-
    Les calculs de l'émulateur Araknemu, pour chacune de ses formules. Les autres règles sont celles de
    dofus/official.
extends: dofus/official
