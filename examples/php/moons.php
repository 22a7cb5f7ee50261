<?php

// The debris and the moon after a battle, from an export. It needs PHP 7.4 or later, and no Java.
//
//     ./houserules export ogame/house --to php --out rules.php
//     php examples/php/moons.php rules.php

declare(strict_types=1);

$rules = require $argv[1] ?? 'rules.php';

try {
    // Each rule is a method, with its inputs in order.
    $metal = $rules->debris(3000000);
    $crystal = $rules->debris(1000000);
    echo "The field holds $metal metal and $crystal crystal.\n";

    // With a seed, the dice fall as they do for `houserules eval --seed`. Keep it, and the battle can be replayed.
    $seed = 42;
    $moon = $rules->moon_appears($metal + $crystal, $seed) ? 'A moon appears' : 'No moon appears';
    echo "$moon, on a chance of {$rules->moon_chance($metal + $crystal)} %.\n";

    // Or by name. Several results come as an array.
    $field = $rules->evaluate('battle_debris', ['ships_lost' => ['light_fighter' => 200, 'cruiser' => 20]]);
    echo "A smaller battle takes {$field['recyclers']} recyclers to clear.\n";
} catch (Houserules\RuleException $refusal) {
    fwrite(STDERR, "error: {$refusal->getMessage()}\n");
    exit(1);
}
