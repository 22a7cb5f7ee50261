<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** SplitMix64, by Steele, Lea and Flood (2014), as the engine's dice are. No int overflows: it works on halves. */
final class Dice
{
    private const LOW = 0xffffffff;

    private int $state;

    public function __construct(int $seed)
    {
        $this->state = $seed;
    }

    public static function anySeed(): int
    {
        return random_int(0, 999_999_999_999);
    }

    /**
     * ⌊output × faces / 2⁶⁴⌋
     *
     * @param int|string $faces
     * @return int|string
     */
    public function face($faces)
    {
        $output = $this->next();
        [$high, $low] = [($output >> 32) & self::LOW, $output & self::LOW];
        if (!\is_int($faces)) {
            $lower = Whole::quotient(Whole::times($low, $faces), 1 << 32);
            return Whole::quotient(Whole::plus(Whole::times($high, $faces), $lower), 1 << 32);
        }
        if ($faces < 1 << 31) {
            return ($high * $faces + (($low * $faces) >> 32)) >> 32;
        }
        for ($face = $bit = 0; $bit < 64; $bit++) {
            $added = ($output >> $bit) & 1 ? $faces : 0;
            $face = ($face >> 1) + ($added >> 1) + ($face & $added & 1);
        }
        return $face;
    }

    /** The upper 32 bits of an output. */
    public function high(): int
    {
        return ($this->next() >> 32) & self::LOW;
    }

    private function next(): int
    {
        $low = ($this->state & self::LOW) + 0x7f4a7c15;
        $z = $this->state = ((($this->state >> 32) + 0x9e3779b9 + ($low >> 32)) << 32) | ($low & self::LOW);
        $z = self::product($z ^ (($z >> 30) & 0x3ffffffff), 0xbf58476d - (1 << 32), 0x1ce4e5b9);
        $z = self::product($z ^ (($z >> 27) & 0x1fffffffff), 0x94d049bb - (1 << 32), 0x133111eb);
        return $z ^ (($z >> 31) & 0x1ffffffff);
    }

    /** Modulo 2⁶⁴. Both halves of the factor are under 2³¹ in size. */
    private static function product(int $z, int $high, int $low): int
    {
        $lows = ($z & self::LOW) * $low;
        $crossed = ((($z >> 32) * $low) & self::LOW) + ((($z & self::LOW) * $high) & self::LOW);
        return (($crossed + ($lows >> 32)) << 32) | ($lows & self::LOW);
    }
}
