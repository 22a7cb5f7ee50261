<?php

// One request: prints the microseconds that it takes to load an export and make a call.

declare(strict_types=1);

$start = hrtime(true);
$rules = require getenv('EXPORT');
$rules->raw_damage(30, 200, 20, 15);
echo intdiv(hrtime(true) - $start, 1000), "\n";
