# yaml-language-server: $schema={{schema}}
# Which rules your server runs on.

# The rules folder, relative to this file.
rules: {{rules}}
# "houserules use SET" checks a set, then changes this line.
use: {{set}}
# The running server follows each change, and refuses one that has a mistake.
watch: true
