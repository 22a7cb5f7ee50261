# yaml-language-server: $schema={{schema}}
# Your own rules. This set takes everything from {{parent}}, and holds only what you change.
format: 1
title: My server
extends: {{parent}}

overrides:
  # Your first override. Until you edit the number below, it changes nothing.
  # The rule and all its numbers:  houserules show {{parent}} {{rule}}
  # The other rules:               houserules list {{parent}}
  {{rule}}:
    # Raise this by one when you change the override after a release.
    version: 1
    # To tell players your reason in the patch notes, remove the # before "why".
    # why: Your reason.
    params:
      # {{title}}
      {{param}}: {{value}}

# After an edit, look for mistakes:  houserules check {{set}}
# Then see what it does:             houserules compare {{parent}} {{set}}
