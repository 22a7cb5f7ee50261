<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** When a float counts as on an edge. The engine's EdgeMath gives the reasons. */
final class Edges
{
    private const NEAR = 2.0 ** -49;

    public static function slack(float $size): float
    {
        return min(abs($size) * self::NEAR, 0.25);
    }

    /** The first less the second, or 0 where they count as equal. */
    public static function gap(float $a, float $b): float
    {
        return abs($a - $b) <= max(abs($a), abs($b)) * self::NEAR ? 0.0 : $a - $b;
    }

    public static function sum(float $a, float $b): float
    {
        $sum = $a + $b;
        $size = max(abs($a), abs($b));
        if (4 * abs($sum) >= $size) {
            return $sum;
        }
        return abs($sum) <= $size * self::NEAR ? 0.0 : self::settled($sum, $size);
    }

    public static function modulo(float $value, float $divisor): float
    {
        $rest = Floats::modulo($value, $divisor);
        return abs($divisor - $rest) <= self::slack($value) ? 0.0 : self::settled($rest, $value);
    }

    public static function power(float $base, float $exponent): float
    {
        $power = $base ** $exponent;
        return self::whole($power, $power);
    }

    public static function cbrt(float $value): float
    {
        $root = Floats::cbrt($value);
        return self::whole($root, $root);
    }

    public static function exp(float $value): float
    {
        $power = exp($value);
        return self::whole($power, $power);
    }

    public static function ln(float $value): float
    {
        $log = log($value);
        return self::whole($log, max(abs($log), 1.0));
    }

    public static function log10(float $value): float
    {
        return self::inBase(log10($value), $value, 10.0);
    }

    public static function log(float $value, float $base): float
    {
        return self::inBase(log($value) / log($base), $value, $base);
    }

    public static function sin(float $angle): float
    {
        return self::settled(sin($angle), min(abs($angle), 2.0 ** 20));
    }

    public static function cos(float $angle): float
    {
        return self::settled(cos($angle), min(abs($angle), 2.0 ** 20));
    }

    private static function inBase(float $log, float $value, float $base): float
    {
        $whole = Floats::nearestWhole($log);
        $power = $base ** $whole;
        $allowed = self::NEAR * ($base === floor($base) ? 1 : 1 + abs($whole) / 8);
        if (is_finite($power) && abs($value - $power) <= $power * $allowed) {
            return $whole;
        }
        $clear = 2 * self::slack($whole);
        return abs($log - $whole) < $clear ? $whole + ($value > $power === $base > 1 ? $clear : -$clear) : $log;
    }

    /** On a whole number, or on six decimals. The size is that of what the value came from. */
    private static function settled(float $value, float $size): float
    {
        foreach ([1, 1e6] as $scale) {
            $near = Floats::nearestWhole($value * $scale) / $scale;
            if (abs($value - $near) <= self::slack($size)) {
                return $near;
            }
        }
        return $value;
    }

    private static function whole(float $value, float $size): float
    {
        $whole = Floats::nearestWhole($value);
        return abs($value - $whole) <= self::slack($size) ? $whole : $value;
    }
}
