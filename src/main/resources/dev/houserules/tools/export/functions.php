<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/**
 * `$build` returns the rule's function. It only runs for a rule that is called.
 *
 * @param array<string, mixed> $signature
 */
function defineRule(string $fingerprint, array $signature, \Closure $build): void
{
    Rule::$all[$fingerprint] = new Rule($signature, $build);
}

function once(\Closure $work): Step
{
    return new Step($work);
}

/**
 * Cells go by their keys, joined by a space. On a side with spans, the key is the number of its band.
 *
 * @param string[] $cells
 * @param Num[][] $starts for each side, where its bands start; none where it has no span
 */
function table(array $cells, ?string $otherwise, array $starts): \Closure
{
    return function (Num ...$keys) use ($cells, $otherwise, $starts): Num {
        $bands = [];
        foreach ($keys as $side => $key) {
            $bands[] = $starts[$side] === [] ? $key->top : band($key, $starts[$side]);
        }
        $cell = $cells[implode(' ', $bands)] ?? $otherwise;
        if ($cell === null) {
            throw new Fault('no_cell');
        }
        return Num::exact($cell);
    };
}

/** @param Num[] $starts */
function band(Num $key, array $starts): int
{
    [$low, $high] = [0, \count($starts)];
    while ($low < $high) {
        $middle = ($low + $high) >> 1;
        [$low, $high] = $starts[$middle]->compare($key) <= 0 ? [$middle + 1, $high] : [$low, $middle];
    }
    return $low;
}
