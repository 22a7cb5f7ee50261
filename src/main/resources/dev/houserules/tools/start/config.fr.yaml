# yaml-language-server: $schema={{schema}}
# Les règles que suit votre serveur.

# Le dossier des règles, par rapport à ce fichier.
rules: {{rules}}
# « houserules use ENSEMBLE » vérifie un ensemble, puis change cette ligne.
use: {{set}}
# Le serveur en marche suit chaque changement, et refuse celui qui contient une erreur.
watch: true
