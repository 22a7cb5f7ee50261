<?php

declare(strict_types=1);

namespace Houserules\Benchmarks;

/** The formulas as a server would write them: fixed constants, and no check of ranges or overflow. */
final class ByHand
{
    public function rawDamage(int $roll, int $stat, int $percent, int $fixed): int
    {
        return \max(\intdiv($roll * (100 + \max($stat, 0) + \max($percent, 0)), 100) + $fixed, 0);
    }

    public function damageTaken(
        int $raw,
        int $percent,
        int $fixed,
        int $armour,
        int $final,
        int $reflect,
        bool $player
    ): int {
        $damage = \max($raw - \max($reflect, 0), 0);
        $resisted = (int) \floor(($damage * ($player ? \min($percent, 50) : $percent)) / 100);
        return \intdiv(\max($damage - $resisted - $armour - $fixed, 0) * \max(100 + $final, 0), 100);
    }

    public function criticalRate(int $base, int $bonus, int $malus, int $agility): int
    {
        return $base < 2
            ? 0
            : \max(2, (int) \floor((($base - $bonus + $malus) * 2.9901) / \log(\max($agility, 0) + 12)));
    }

    public function dropChance(
        float $rate,
        int $prospecting,
        int $stars,
        int $challenges,
        int $conquest,
        int $divisor
    ): float {
        $bonus = 1 + ($stars + $challenges + $conquest) / 100;
        return \min((\min($rate, 100) * $bonus * $prospecting) / 100, 100) / \max($divisor, 1);
    }

    public function siegeOutcome(int $attack, int $defence): float
    {
        if ($attack === 0 || $defence === 0) {
            return $attack === 0 ? 0 : 1;
        }
        $ratio = $attack / $defence;
        return $ratio > 1 ? 1 - $ratio ** -1.5 / 2 : $ratio ** 1.5 / 2;
    }

    public function catapultMorale(int $attacker, int $defender): float
    {
        return \min(\max(($attacker / $defender) ** -0.3, 0.3333), 1);
    }

    public function smithyFactor(int $level): float
    {
        return \round(1.0205 ** $level / 0.005) * 0.005;
    }

    public function debris(int $ships, int $defences): int
    {
        return \intdiv($ships * 30 + $defences * 0, 100);
    }

    public function moonChance(int $debris): int
    {
        return \min(\intdiv($debris, 100000), 20);
    }

    public function moonDestructionChance(int $diameter, int $deathstars): float
    {
        return \min(\max((100 - \sqrt($diameter)) * \sqrt($deathstars), 0), 100);
    }
}
