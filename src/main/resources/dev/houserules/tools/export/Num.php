<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/**
 * The engine's number model, under the same method names. Exact, as a reduced fraction of two Wholes; or approximate,
 * as a float in `top` alone. An approximate one minds edges, unless it is plain: it has been through approx or float32.
 */
final class Num
{
    /** @var int|string|float */
    public $top;

    /** @var int|string|null */
    public $bottom;

    public bool $plain;

    /**
     * @param int|string|float $top
     * @param int|string|null $bottom
     */
    public function __construct($top, $bottom = 1, bool $plain = false)
    {
        $this->top = $top;
        $this->bottom = $bottom;
        $this->plain = $plain;
    }

    /**
     * @param int|string $top
     * @param int|string $bottom positive
     */
    public static function fraction($top, $bottom): self
    {
        $common = Whole::gcd($top, $bottom);
        return self::limited(Whole::quotient($top, $common), Whole::quotient($bottom, $common));
    }

    /** From 12, -0.45, 1e25 or 1/3. */
    public static function exact(string $text): self
    {
        if ((string) (int) $text === $text) {
            return new self((int) $text);
        }
        preg_match('~^(-?)\+?(\d*)\.?(\d*)(?:e([+-]?\d+))?(?:/0*(\d+))?$~iD', $text, $parts);
        [, $sign, $whole, $decimals, $exponent, $bottom] = $parts + [4 => '', 5 => '1'];
        $digits = rtrim($whole . $decimals, '0');
        $scale = \strlen($whole) - \strlen($digits) + (float) $exponent;
        if ($digits === '') {
            return new self(0);
        }
        if (abs($scale) > Whole::MOST_BITS) {
            throw new Fault('too_large');
        }
        return self::fraction(
            Whole::of($sign . ltrim($digits, '0') . str_repeat('0', (int) max($scale, 0))),
            Whole::of($bottom . str_repeat('0', (int) max(-$scale, 0))),
        );
    }

    public static function approximate(float $value, bool $plain = true): self
    {
        if (!is_finite($value)) {
            throw new Fault('too_large');
        }
        // Adding 0 turns -0 into 0.
        return new self($value + 0.0, null, $plain);
    }

    public static function pi(): self
    {
        return self::approximate(M_PI, false);
    }

    public static function truth(bool $holds): self
    {
        return new self((int) $holds);
    }

    public function plus(self $other): self
    {
        if ($this->bottom === null || $other->bottom === null) {
            return $this->inFloats($other, 'sum', fn(float $a, float $b): float => $a + $b);
        }
        if ($this->bottom === 1 && $other->bottom === 1) {
            return new self(Whole::limited(Whole::plus($this->top, $other->top)));
        }
        // No gcd is taken of two products.
        $shared = Whole::gcd($this->bottom, $other->bottom);
        $own = Whole::quotient($this->bottom, $shared);
        $top = Whole::plus(
            Whole::times($this->top, Whole::quotient($other->bottom, $shared)),
            Whole::times($other->top, $own),
        );
        $common = Whole::gcd($top, $shared);
        return self::limited(
            Whole::quotient($top, $common),
            Whole::times($own, Whole::quotient($other->bottom, $common)),
        );
    }

    public function minus(self $other): self
    {
        return $this->plus($other->negated());
    }

    public function times(self $other): self
    {
        if ($this->bottom === null || $other->bottom === null) {
            return self::approximate($this->toFloat() * $other->toFloat(), $this->plain || $other->plain);
        }
        // Cancelling first keeps the most products within 64 bits.
        $first = Whole::gcd($this->top, $other->bottom);
        $second = Whole::gcd($other->top, $this->bottom);
        return self::limited(
            Whole::times(Whole::quotient($this->top, $first), Whole::quotient($other->top, $second)),
            Whole::times(Whole::quotient($this->bottom, $second), Whole::quotient($other->bottom, $first)),
        );
    }

    public function over(self $divisor): self
    {
        $divisor->requireNotZero();
        return $this->bottom === null || $divisor->bottom === null
            ? self::approximate($this->toFloat() / $divisor->toFloat(), $this->plain || $divisor->plain)
            : $this->times($divisor->inverse());
    }

    public function modulo(self $divisor): self
    {
        $divisor->requireNotZero();
        if ($this->bottom === null || $divisor->bottom === null) {
            return $this->inFloats($divisor, 'modulo', [Floats::class, 'modulo']);
        }
        if ($this->bottom !== 1 || $divisor->bottom !== 1) {
            return $this->minus($divisor->times($this->over($divisor)->floor()));
        }
        Whole::weigh($this->top, $divisor->top, fn(float $x, float $y): float => 4 * $x * $y);
        $rest = new self(Whole::rest($this->top, $divisor->top));
        return $rest->signum() === -$divisor->signum() ? $rest->plus($divisor) : $rest;
    }

    public function power(self $exponent): self
    {
        if ($exponent->signum() < 0) {
            $this->requireNotZero();
        }
        if ($this->bottom === null || $exponent->bottom === null) {
            if ($this->signum() < 0 && $exponent->toFloat() !== floor($exponent->toFloat())) {
                throw new Fault('no_power', $this);
            }
            return $this->inFloats($exponent, 'power', 'pow');
        }
        $base = $exponent->signum() < 0 ? $this->inverse() : $this;
        $times = $exponent->abs()->top;
        return self::limited(Whole::power($base->top, $times), Whole::power($base->bottom, $times));
    }

    public function wholePower(self $exponent): self
    {
        if ($exponent->signum() < 0) {
            throw new Fault('no_power', $this);
        }
        return $this->power($exponent);
    }

    public function negated(): self
    {
        return $this->bottom === null
            ? self::approximate(-$this->toFloat(), $this->plain)
            : new self(Whole::negated($this->top), $this->bottom);
    }

    public function abs(): self
    {
        return $this->signum() < 0 ? $this->negated() : $this;
    }

    public function min(self $other): self
    {
        return $this->picked($this->compare($other) <= 0, $other);
    }

    public function max(self $other): self
    {
        return $this->picked($this->compare($other) >= 0, $other);
    }

    public function clamp(self $low, self $high): self
    {
        if ($low->order($high) > 0) {
            throw new Fault('bounds_crossed', $low, $high);
        }
        return $this->max($low)->min($high);
    }

    public function floor(): self
    {
        if ($this->bottom === null) {
            return self::wholeOf(floor($this->toFloat() + $this->slack()));
        }
        $whole = Whole::quotient($this->top, $this->bottom);
        return new self($this->bottom !== 1 && $this->signum() < 0 ? Whole::plus($whole, -1) : $whole);
    }

    public function ceil(): self
    {
        return $this->negated()->floor()->negated();
    }

    public function trunc(): self
    {
        return $this->signum() < 0 ? $this->ceil() : $this->floor();
    }

    public function round(): self
    {
        if ($this->bottom === null) {
            $size = abs($this->toFloat()) + $this->slack();
            return self::wholeOf($this->signum() * (floor($size) + ($size - floor($size) < 0.5 ? 0 : 1)));
        }
        $whole = $this->trunc();
        $isNearer = $this->minus($whole)->abs()->compare(new self(1, 2)) < 0;
        return $isNearer ? $whole : $whole->plus(new self($this->signum()));
    }

    public function roundTo(self $digits): self
    {
        $scale = (new self(10))->power($digits);
        return $this->times($scale)->round()->over($scale);
    }

    public function sqrt(): self
    {
        if ($this->signum() < 0) {
            throw new Fault('no_root', $this);
        }
        return self::approximate(sqrt($this->toFloat()), $this->plain);
    }

    public function cbrt(): self
    {
        return $this->through('cbrt', [Floats::class, 'cbrt']);
    }

    public function ln(): self
    {
        return $this->positive()->through('ln', 'log');
    }

    public function log10(): self
    {
        return $this->positive()->through('log10', 'log10');
    }

    public function log(self $base): self
    {
        $this->positive();
        if ($base->signum() <= 0 || $base->toFloat() === 1.0) {
            throw new Fault('no_base', $base);
        }
        return $this->inFloats($base, 'log', fn(float $x, float $b): float => log($x) / log($b));
    }

    public function exp(): self
    {
        return $this->through('exp', 'exp');
    }

    public function sin(): self
    {
        return $this->through('sin', 'sin');
    }

    public function cos(): self
    {
        return $this->through('cos', 'cos');
    }

    public function widened(): self
    {
        return self::approximate($this->toFloat(), $this->plain);
    }

    public function approx(): self
    {
        return self::approximate($this->toFloat());
    }

    public function float32(): self
    {
        $value = $this->toFloat();
        $nearest = self::approximate(Floats::float32($value));
        $other = Floats::otherFloat32($value);
        if ($this->bottom === null || $other === $nearest->top) {
            return $nearest;
        }
        // Rounding an exact value to a float may have moved it onto a tie.
        for ($places = 0; $value !== floor($value); $places++) {
            $value *= 2;
        }
        $side = $this->compare(new self(self::wholeOf($value)->top, Whole::power(2, $places)));
        return $side === ($other <=> $nearest->top) ? self::approximate($other) : $nearest;
    }

    public function less(self $other): self
    {
        return self::truth($this->order($other) < 0);
    }

    public function atMost(self $other): self
    {
        return self::truth($this->order($other) <= 0);
    }

    public function greater(self $other): self
    {
        return self::truth($this->order($other) > 0);
    }

    public function atLeast(self $other): self
    {
        return self::truth($this->order($other) >= 0);
    }

    public function same(self $other): self
    {
        return self::truth($this->order($other) === 0);
    }

    public function different(self $other): self
    {
        return self::truth($this->order($other) !== 0);
    }

    public function opposite(): self
    {
        return self::truth(!$this->isTrue());
    }

    public function isTrue(): bool
    {
        return $this->top !== 0;
    }

    public function signum(): int
    {
        return \is_string($this->top) ? Whole::sign($this->top) : $this->top <=> 0;
    }

    public function compare(self $other): int
    {
        [$a, $b, $c, $d] = [$this->top, $this->bottom, $other->top, $other->bottom];
        if ($b === null || $d === null) {
            return $this->toFloat() <=> $other->toFloat();
        }
        if ($b === $d) {
            return Whole::compare($a, $c);
        }
        if (!\is_int($a) || !\is_int($b) || !\is_int($c) || !\is_int($d)) {
            return Whole::compare(Whole::times($a, $d), Whole::times($c, $b));
        }
        // The whole parts, then the inverses of what remains: no product is made that could need an extension.
        while (intdiv($a, $b) === intdiv($c, $d) && ($a % $b <=> 0) * ($c % $d <=> 0) > 0) {
            $sign = $a <=> 0;
            [$a, $b, $c, $d] = [$sign * $d, abs($c % $d), $sign * $b, abs($a % $b)];
        }
        return intdiv($a, $b) <=> intdiv($c, $d) ?: $a % $b <=> $c % $d;
    }

    /** As a formula compares: values on one edge are equal. */
    public function order(self $other): int
    {
        return ($this->bottom === null || $other->bottom === null) && !$this->plain && !$other->plain
            ? Edges::gap($this->toFloat(), $other->toFloat()) <=> 0
            : $this->compare($other);
    }

    public function toFloat(): float
    {
        return (float) ($this->bottom === null ? $this : self::approximate(Floats::nearest($this->top, $this->bottom)))
            ->top;
    }

    public function __toString(): string
    {
        if ($this->bottom === 1) {
            return (string) $this->top;
        }
        $isShort =
            \is_int($this->top) && abs($this->top) < 1e9 && \is_int($this->bottom) && 10 ** 6 % $this->bottom === 0;
        return $this->bottom === null || $isShort ? var_export($this->toFloat(), true) : "$this->top/$this->bottom";
    }

    /**
     * @param int|string $top
     * @param int|string $bottom
     */
    private static function limited($top, $bottom): self
    {
        return new self(Whole::limited($top), Whole::limited($bottom));
    }

    private static function wholeOf(float $whole): self
    {
        return new self(abs($whole) < 2.0 ** 63 ? (int) $whole : Whole::of(sprintf('%.0F', $whole)));
    }

    private function inverse(): self
    {
        return new self($this->signum() < 0 ? Whole::negated($this->bottom) : $this->bottom, $this->abs()->top);
    }

    private function requireNotZero(): void
    {
        if ($this->signum() === 0) {
            throw new Fault('division_by_zero');
        }
    }

    private function positive(): self
    {
        if ($this->signum() <= 0) {
            throw new Fault('no_logarithm', $this);
        }
        return $this;
    }

    private function slack(): float
    {
        return $this->plain ? 0.0 : Edges::slack($this->toFloat());
    }

    private function picked(bool $self, self $other): self
    {
        $picked = $self ? $this : $other;
        return $this->plain || $other->plain ? $picked->approx() : $picked;
    }

    /** By that method of Edges, unless the number is plain. */
    private function through(string $minding, callable $plain): self
    {
        return self::approximate(
            $this->plain ? $plain($this->toFloat()) : Edges::$minding($this->toFloat()),
            $this->plain,
        );
    }

    private function inFloats(self $other, string $minding, callable $plain): self
    {
        $isPlain = $this->plain || $other->plain;
        $work = $isPlain ? $plain : [Edges::class, $minding];
        return self::approximate($work($this->toFloat(), $other->toFloat()), $isPlain);
    }
}
