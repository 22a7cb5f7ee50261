# yaml-language-server: $schema=../../schemas/set.schema.json
# One server's house rules. The files of this folder hold only what differs from travian/official.
format: 1
title: {en: Travian with house rules, fr: Travian avec règles maison}
description:
  en: One private server's siege rules, with tribe multipliers, sieges, sturdier Wonder villages and harsher morale.
  fr: >-
    Les règles de siège d'un serveur privé, avec des multiplicateurs par tribu, des sièges, des villages de
    Merveille plus solides et un moral plus sévère.
extends: travian/official
