<?php

// Times ten shipped rules three ways, on the same 512 cases, after checking that the three agree.

declare(strict_types=1);

use Symfony\Component\ExpressionLanguage\ExpressionFunction;
use Symfony\Component\ExpressionLanguage\ExpressionLanguage;

require 'Symfony/Component/ExpressionLanguage/autoload.php';
require __DIR__ . '/ByHand.php';

// Each rule's game, its inputs' ranges, and its formula for ExpressionLanguage.
$rules = [
    'raw_damage' => [
        'dofus',
        ['roll' => [1, 60], 'stat' => [-50, 900], 'percent' => [0, 120], 'fixed' => [0, 60]],
        'max(intdiv(roll * (100 + max(stat, 0) + max(percent, 0)), 100) + fixed, 0)',
    ],
    'damage_taken' => [
        'dofus',
        [
            'raw' => [1, 900],
            'percent' => [-20, 70],
            'fixed' => [0, 30],
            'armour' => [0, 60],
            'final' => [-20, 20],
            'reflect' => [0, 9],
            'player' => 'bool',
        ],
        'intdiv(max(max(raw - max(reflect, 0), 0) - floor(max(raw - max(reflect, 0), 0) * ' .
        '(player ? min(percent, 50) : percent) / 100) - armour - fixed, 0) * max(100 + final, 0), 100)',
    ],
    'critical_rate' => [
        'dofus',
        ['base' => [20, 60], 'bonus' => [0, 40], 'malus' => [0, 5], 'agility' => [0, 900]],
        'base < 2 ? 0 : max(2, floor((base - bonus + malus) * 2.9901 / log(max(agility, 0) + 12)))',
    ],
    'drop_chance' => [
        'dofus',
        [
            'rate' => 'decimal',
            'prospecting' => [100, 400],
            'stars' => [0, 200],
            'challenges' => [0, 150],
            'conquest' => [0, 50],
            'divisor' => [1, 3],
        ],
        'min(min(rate, 100) * (1 + (stars + challenges + conquest) / 100) * prospecting / 100, 100) / max(divisor, 1)',
    ],
    'siege_outcome' => [
        'travian',
        ['attack' => [1, 90000], 'defence' => [1, 90000]],
        'attack == 0 ? 0 : (defence == 0 ? 1 : (attack > defence ? 1 - (attack / defence) ** -1.5 / 2 : (attack / defence) ** 1.5 / 2))',
    ],
    'catapult_morale' => [
        'travian',
        ['attacker' => [1, 9000], 'defender' => [1, 9000]],
        'min(max((attacker / defender) ** -0.3, 0.3333), 1)',
    ],
    'smithy_factor' => ['travian', ['level' => [0, 20]], 'round(1.0205 ** level / 0.005) * 0.005'],
    'debris' => [
        'ogame',
        ['ships' => [0, 900000000], 'defences' => [0, 9000000]],
        'intdiv(ships * 30 + defences * 0, 100)',
    ],
    'moon_chance' => ['ogame', ['debris' => [0, 3000000]], 'min(intdiv(debris, 100000), 20)'],
    'moon_destruction_chance' => [
        'ogame',
        ['diameter' => [3000, 9000], 'deathstars' => [1, 60]],
        'min(max((100 - sqrt(diameter)) * sqrt(deathstars), 0), 100)',
    ],
];

$language = new ExpressionLanguage();
foreach (['min', 'max', 'intdiv', 'floor', 'round', 'log', 'sqrt'] as $function) {
    $language->addFunction(ExpressionFunction::fromPhp($function));
}
$hand = new Houserules\Benchmarks\ByHand();
$draw = fn($range) => is_array($range)
    ? mt_rand(...$range)
    : ($range === 'bool'
        ? mt_rand(0, 1) === 1
        : mt_rand(1, 2000) / 100.0);
mt_srand(1);
$logs = [0, 0];
$line = "%-24s %9s %9s %9s %14s %16s\n";
printf(
    "PHP %s, nanoseconds a call\n$line",
    PHP_VERSION,
    'rule',
    'by hand',
    'export',
    'Symfony',
    'export / hand',
    'Symfony / export',
);
foreach ($rules as $rule => [$game, $ranges, $formula]) {
    $set = require "$argv[1]/$game.php";
    $parsed = $language->parse($formula, array_keys($ranges));
    $cases = array_map(fn() => array_map($draw, $ranges), range(1, 512));
    $method = lcfirst(str_replace('_', '', ucwords($rule, '_')));
    foreach ($cases as $case) {
        $answers = [
            $set->$rule(...array_values($case)),
            $hand->$method(...array_values($case)),
            $language->evaluate($parsed, $case),
        ];
        if (max($answers) - min($answers) > 1e-9) {
            throw new LogicException("$rule differs on " . json_encode([$case, $answers]));
        }
    }

    // Compiled as a caller would write each. The loop's own time, the first of these, is taken off the others.
    $variables = '$' . implode(', $', array_keys($ranges));
    $loops = [];
    foreach (
        ['', "\$hand->$method($variables)", "\$set->$rule($variables)", '$language->evaluate($parsed, $case)']
        as $call
    ) {
        $loops[] = eval(
            "return function (\$rows) use (\$hand, \$set, \$language, \$parsed) { foreach (\$rows as [\$case, $variables]) { $call; } };"
        );
    }
    $rows = array_map(fn(array $case) => [$case, ...array_values($case)], $cases);
    $times = [[], [], [], []];
    for ($end = microtime(true) + 2; microtime(true) < $end; ) {
        foreach ($loops as $way => $loop) {
            $start = hrtime(true);
            $loop($rows);
            $times[$way][] = (hrtime(true) - $start) / count($rows);
        }
    }
    $medians = array_map(fn(array $all) => sort($all) ? $all[intdiv(count($all), 2)] : 0, $times);
    [, $byHand, $export, $symfony] = array_map(fn($time) => $time - $medians[0], $medians);
    printf(
        $line,
        $rule,
        round($byHand),
        round($export),
        round($symfony),
        round($export / $byHand, 2),
        round($symfony / $export, 1),
    );
    $logs = [$logs[0] + log($export / $byHand), $logs[1] + log($symfony / $export)];
}
printf(
    $line,
    'geometric mean',
    '',
    '',
    '',
    round(exp($logs[0] / count($rules)), 2),
    round(exp($logs[1] / count($rules)), 1),
);
