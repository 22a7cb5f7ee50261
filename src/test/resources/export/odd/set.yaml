# Names that PHP or JavaScript keep for themselves, and text that would end a string, a comment or the file.
format: 1
title: &odd "?> */ <?php echo 'out'; ${x} {$x} `x` \"q\" \\ </script> %s \u2028 \n @param {"
choices:
  side: [west, east]
  mark: ["?>", "*/", "$x", "{$x}", "a\\", "__proto__", "0"]
rules:
  class: {version: 1, title: *odd, description: *odd, inputs: {this: {type: int, title: *odd}, _GET: int, _1: int}, formula: this * 100 + _GET * 10 + _1}
  evaluate: {version: 1, formula: 1}
  __construct: {version: 1, formula: 2}
  __proto__: {version: 1, inputs: {__proto__: int}, results: {constructor: __proto__ + 1}}
  Echo: {version: 1, formula: 3}
  echo: {version: 1, formula: 4}
  dégâts: {version: 1, inputs: {seed: int, function: {type: int, default: 1}, exact: int}, formula: "seed + function + exact + random(1, 6)"}
  marked:
    version: 1
    inputs: {which: mark, count: {type: int, per: mark, default: 1}}
    results:
      picked: count[which]
      doubled: {per: mark, formula: "count[mark] * 2"}
  share:
    version: 1
    inputs: {x: {type: decimal, min: 0}, of: {type: int, default: 1}}
    steps:
      part: x / of
    formula: part
  outer: {version: 1, inputs: {n: int}, formula: "share(n - 1, n - 3)"}
  armies:
    version: 1
    inputs: {army: {type: int, per: side, default: {west: 3}}, levels: {type: list, default: [1, 500]}, raid: {type: bool, default: false}}
    formula: army['west'] * 10 + army['east'] + sum(levels) + if(raid, 1000, 0)
  heavy:
    version: 1
    inputs: {n: int}
    steps:
      last: {repeat: n, start: 0, next: last + 3 ^ 40001 % 2}
    formula: last
