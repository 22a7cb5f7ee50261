# yaml-language-server: $schema={{schema}}
# Vos propres règles. Cet ensemble reprend tout {{parent}}, et ne contient que ce que vous changez.
format: 1
title: Mon serveur
extends: {{parent}}

overrides:
  # Votre première modification. Tant que vous ne touchez pas au nombre ci-dessous, elle ne change rien.
  # La règle et tous ses nombres :  houserules show {{parent}} {{rule}}
  # Les autres règles :             houserules list {{parent}}
  {{rule}}:
    # Ajoutez 1 quand vous retouchez cette modification après l'avoir figée avec « release ».
    version: 1
    # Pour donner votre raison aux joueurs dans les notes de mise à jour, retirez le # devant « why ».
    # why: Votre raison.
    params:
      # {{title}}
      {{param}}: {{value}}

# Après une retouche, cherchez les erreurs :  houserules check {{set}}
# Puis voyez son effet :                      houserules compare {{parent}} {{set}}
