<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** Arithmetic on floats that PHP lacks, or does otherwise from one version to the next. */
final class Floats
{
    /** A float this large has no bits left for a fraction. */
    private const WHOLE = 2.0 ** 52;

    /** Ties go to even. */
    public static function nearestWhole(float $value): float
    {
        $shift = $value < 0 ? -self::WHOLE : self::WHOLE;
        return abs($value) < self::WHOLE ? $value + $shift - $shift : $value;
    }

    /** With the divisor's sign. */
    public static function modulo(float $value, float $divisor): float
    {
        $rest = fmod($value, $divisor);
        return $rest !== 0.0 && $rest < 0 !== $divisor < 0 ? $rest + $divisor : $rest;
    }

    /** A step of Newton's method mends the power, whose exponent is not quite a third. */
    public static function cbrt(float $value): float
    {
        $root = ($value <=> 0) * abs($value) ** (1 / 3);
        return $value === 0.0 ? 0.0 : $root - ($root - $value / ($root * $root)) / 3;
    }

    public static function float32(float $value): float
    {
        return unpack('g', pack('g', $value))[1];
    }

    /** The 32-bit float on the far side where the value is just between two, and else the nearest. */
    public static function otherFloat32(float $value): float
    {
        $other = 2 * $value - self::float32($value);
        return self::float32($other) === $other ? $other : self::float32($value);
    }

    /**
     * The float nearest to a fraction, ties to even; infinite where there is none.
     *
     * @param int|string $top
     * @param int|string $bottom
     */
    public static function nearest($top, $bottom): float
    {
        if ($bottom === 1) {
            return (float) $top;
        }
        if (\is_int($top) && \is_int($bottom) && $top !== PHP_INT_MIN) {
            return ($top <=> 0) * self::divided(abs($top), $bottom);
        }
        // Enough decimals for any tie at this size, and one more that says whether anything remains.
        $decimals = max(0, min(1075, 64 + 4 * (\strlen((string) $bottom) - \strlen((string) $top) + 1)));
        $scaled = $top . str_repeat('0', $decimals);
        $remains = Whole::rest($scaled, $bottom) === 0 ? 0 : 1;
        return (float) (Whole::quotient($scaled, $bottom) . ".{$remains}e-$decimals");
    }

    /** Long division, to more bits than a float holds. The last says whether anything remains. */
    private static function divided(int $top, int $bottom): float
    {
        if (max($top, $bottom) <= 1 << 53) {
            return $top / $bottom;
        }
        $bits = intdiv($top, $bottom);
        $rest = $top % $bottom;
        for ($places = 0; $bits < 1 << 56; $places++) {
            $goes = $rest >= $bottom - $rest;
            $rest += $goes ? $rest - $bottom : $rest;
            $bits += $bits + (int) $goes;
        }
        return ($bits | ($rest <=> 0)) / 2.0 ** $places;
    }
}
