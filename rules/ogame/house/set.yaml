# yaml-language-server: $schema=../../schemas/set.schema.json
# The Xterium server's house rules. The files of this folder hold only what differs from ogame/official.
format: 1
title: {en: OGame with Xterium's house rules, fr: OGame avec les règles maison de Xterium}
description:
  en: >-
    More debris, moons that form far more easily, and large moons that survive a strike. The chance that a strike
    succeeds is a placeholder, because Xterium does not publish it.
  fr: >-
    Plus de débris, des lunes bien plus faciles à obtenir et de grandes lunes qui survivent à une frappe. La chance
    de réussir une frappe est une formule provisoire, car Xterium ne publie pas la sienne.
extends: ogame/official
