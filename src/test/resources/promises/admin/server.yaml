port: 5555 # the server's own key
houserules:
  rules: rules
  use: dofus/house # this season
  watch: false
  params:
    combat_xp: {server_rate: 3}
  experiment: {name: softer, variant: dofus/official, percent: 30}
  record: {folder: calls, one_in: 10, max_kb: 64}
