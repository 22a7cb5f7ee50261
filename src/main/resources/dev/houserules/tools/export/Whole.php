<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** Whole numbers: an int wherever one holds the value, and else a string of digits, for GMP or BCMath. */
final class Whole
{
    public const MOST_BITS = 65536;

    /** The digits of 2 ^ MOST_BITS. */
    private const MOST_DIGITS = 19729;

    private const HEAVY_DIGITS = 78;
    private const DIGITS_A_WORD = 9.633;
    private const MOST_WEIGHT = 4e9;

    /** What one evaluation has spent on large numbers, counted much as the engine does. */
    public static float $weight = 0.0;

    /**
     * The digits have no leading zero.
     *
     * @return int|string
     */
    public static function of(string $digits)
    {
        return (string) (int) $digits === $digits || $digits === '-0' ? (int) $digits : $digits;
    }

    /**
     * @param int|string $a
     * @param int|string $b
     * @return int|string
     */
    public static function plus($a, $b)
    {
        $sum = \is_int($a) && \is_int($b) ? $a + $b : null;
        return \is_int($sum) ? $sum : self::large('gmp_add', 'bcadd', $a, $b);
    }

    /**
     * @param int|string $a
     * @param int|string $b
     * @return int|string
     */
    public static function times($a, $b)
    {
        $product = \is_int($a) && \is_int($b) ? $a * $b : null;
        if (\is_int($product)) {
            return $product;
        }
        self::weigh($a, $b, fn(float $x, float $y): float => $x * $y);
        return self::large('gmp_mul', 'bcmul', $a, $b);
    }

    /**
     * Cut toward zero. The divisor is positive.
     *
     * @param int|string $a
     * @param int|string $b
     * @return int|string
     */
    public static function quotient($a, $b)
    {
        if ($b === 1) {
            return $a;
        }
        return \is_int($a) && \is_int($b) ? intdiv($a, $b) : self::large('gmp_div_q', 'bcdiv', $a, $b);
    }

    /**
     * With the sign of the first.
     *
     * @param int|string $a
     * @param int|string $b
     * @return int|string
     */
    public static function rest($a, $b)
    {
        return \is_int($a) && \is_int($b) ? $a % $b : self::large('gmp_div_r', 'bcmod', $a, $b);
    }

    /**
     * Refuses a result that is sure to be too large, before spending time on it.
     *
     * @param int|string $base
     * @param int|string $times not negative
     * @return int|string
     */
    public static function power($base, $times)
    {
        if (\is_int($base) && $base >= -1 && $base <= 1) {
            return $times === 0 ? 1 : ((int) substr((string) $times, -1) % 2 === 0 ? $base * $base : $base);
        }
        $size = ltrim((string) $base, '-');
        $bits = ((log10((float) ('0.' . substr($size, 0, 17))) + \strlen($size)) / M_LN2) * M_LN10;
        if (!\is_int($times) || $bits * $times > self::MOST_BITS + 1) {
            throw new Fault('too_large');
        }
        $power = \is_int($base) ? $base ** $times : null;
        if (\is_int($power)) {
            return $power;
        }
        $power = self::large('gmp_pow', 'bcpow', $base, $times);
        self::weigh($power, 0, fn(float $x): float => ($x * $x) / 4);
        return $power;
    }

    /**
     * @param int|string $a
     * @return int|string
     */
    public static function negated($a)
    {
        if (\is_int($a) && $a !== PHP_INT_MIN) {
            return -$a;
        }
        return self::of(self::sign($a) < 0 ? substr((string) $a, 1) : "-$a");
    }

    /** @param int|string $a */
    public static function sign($a): int
    {
        return \is_int($a) ? $a <=> 0 : ($a[0] === '-' ? -1 : 1);
    }

    /**
     * PHP's own comparison would make floats of long digits.
     *
     * @param int|string $a
     * @param int|string $b
     */
    public static function compare($a, $b): int
    {
        if (\is_int($a) && \is_int($b)) {
            return $a <=> $b;
        }
        $size = \strlen((string) $a) <=> \strlen((string) $b) ?: strcmp((string) $a, (string) $b) <=> 0;
        return self::sign($a) <=> self::sign($b) ?: $size * self::sign($a);
    }

    /**
     * The second is positive.
     *
     * @param int|string $a
     * @param int|string $b
     * @return int|string
     */
    public static function gcd($a, $b)
    {
        if ($b === 1) {
            return 1;
        }
        if (!\is_int($a) || !\is_int($b)) {
            self::weigh($a, $b, fn(float $x, float $y): float => 2 * $x * $y + min($x, $y) * (600 + 50 * min($x, $y)));
            if (\function_exists('gmp_gcd')) {
                return self::of(gmp_strval(gmp_gcd($a, $b)));
            }
        }
        while ($b !== 0) {
            $rest = \is_int($a) && \is_int($b) ? $a % $b : self::rest($a, $b);
            $a = $b;
            $b = $rest;
        }
        return self::sign($a) < 0 ? self::negated($a) : $a;
    }

    /**
     * @param int|string $a
     * @return int|string
     */
    public static function limited($a)
    {
        if (\is_int($a)) {
            return $a;
        }
        $size = ltrim($a, '-');
        if (\strlen($size) >= self::MOST_DIGITS && self::compare($size, self::power(2, self::MOST_BITS)) >= 0) {
            throw new Fault('too_large');
        }
        self::weigh($a, 0, fn(float $x): float => 3 * $x);
        return $a;
    }

    /**
     * @param int|string $a
     * @param int|string $b
     * @param callable $cost from their sizes, in words of 32 bits
     */
    public static function weigh($a, $b, callable $cost): void
    {
        [$first, $second] = [\strlen((string) $a), \strlen((string) $b)];
        if (max($first, $second) > self::HEAVY_DIGITS) {
            self::$weight += $cost($first / self::DIGITS_A_WORD, $second / self::DIGITS_A_WORD);
            if (self::$weight > self::MOST_WEIGHT) {
                throw new Fault('too_heavy');
            }
        }
    }

    /**
     * @param int|string $a
     * @param int|string $b
     * @return int|string
     */
    private static function large(string $gmp, string $bcmath, $a, $b)
    {
        if (\function_exists($gmp)) {
            return self::of(gmp_strval($gmp($a, $b)));
        }
        if (\function_exists($bcmath)) {
            return self::of($bcmath((string) $a, (string) $b, 0));
        }
        throw new Fault('no_extension');
    }
}
