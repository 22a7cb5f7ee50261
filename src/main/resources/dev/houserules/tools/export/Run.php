<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** One call, with its dice and its count of steps. */
final class Run
{
    private const MOST_STEPS = 1_000_000;
    private const JOINING = ['count' => 'plus', 'sum' => 'plus', 'product' => 'times', 'min' => 'min', 'max' => 'max'];

    private Dice $dice;
    private int $steps = 0;

    public function __construct(int $seed)
    {
        $this->dice = new Dice($seed);
        Whole::$weight = 0.0;
    }

    /**
     * @param int[] $targets for each operand, the position of the input that takes it
     * @param array<Num|Num[]> $operands
     */
    public function call(string $fingerprint, array $targets, array $operands): object
    {
        $callee = Rule::$all[$fingerprint];
        $inputs = array_combine($targets, $operands);
        $this->spend(1);
        try {
            foreach ($callee->inputs as $i => $input) {
                Inputs::requireInRange($input, $inputs[$i]);
            }
        } catch (Fault $fault) {
            throw new Fault('call_out_of_range', $callee->name, $fault);
        }
        try {
            return $callee->body()($this, $inputs, null);
        } catch (Fault $fault) {
            if ($fault->callee === null) {
                [$fault->callee, $fault->inputs] = [$callee, $inputs];
            }
            throw $fault;
        }
    }

    /** One formula of the file, so that a fault under it can be traced to its line. */
    public function at(int $place, \Closure $work): object
    {
        try {
            return $work();
        } catch (Fault $fault) {
            if ($fault->callee === null) {
                $fault->place ??= $place;
            }
            throw $fault;
        }
    }

    public function repeat(Num $count, Num $value, \Closure $next): Num
    {
        $rounds = self::mostRounds($count);
        for ($this->spend($rounds); $rounds > 0; $rounds--) {
            $value = $next($value);
        }
        return $value;
    }

    /** A repeat that ends where `$next` gives null. Its result has the number of rounds after its values. */
    public function rounds(Num $count, Group $values, \Closure $next): Group
    {
        $most = self::mostRounds($count);
        for ($done = 0; $done < $most && ($after = $next($values, new Num($done + 1))) !== null; $done++) {
            $this->spend(1);
            $values = $after;
        }
        return new Group([...$values->items, new Num($done)]);
    }

    /**
     * One at a time, as a million would not fit in PHP's usual memory.
     *
     * @return \Generator<Num>
     */
    public function between(Num $first, Num $last): \Generator
    {
        $length = self::mostRounds($last->minus($first)->plus(new Num(1))->max(new Num(0)));
        $this->spend($length);
        for ($i = 0; $i < $length; $i++) {
            yield $first->plus(new Num($i));
        }
    }

    /**
     * @param iterable<Num> $items
     * @param \Closure $kept what an item contributes, or null where it does not pass the filter
     */
    public function fold(string $folding, iterable $items, \Closure $kept): Num
    {
        $this->spend(\is_array($items) ? \count($items) : 0);
        $total = null;
        foreach ($items as $item) {
            $value = $kept($item);
            if ($value !== null) {
                $added = $folding === 'count' ? new Num(1) : $value;
                $total = $total === null ? $added : $total->{self::JOINING[$folding]}($added);
            }
        }
        if ($total === null && ($folding === 'min' || $folding === 'max')) {
            throw new Fault('no_item');
        }
        return $total ?? new Num($folding === 'product' ? 1 : 0);
    }

    public function random(Num $low, Num $high): Num
    {
        if ($low->compare($high) > 0) {
            throw new Fault('bounds_crossed', $low, $high);
        }
        return $low->plus(new Num($this->dice->face($high->minus($low)->plus(new Num(1))->top)));
    }

    public function happens(Num $percent): Num
    {
        $drawn = $this->dice->high();
        return Num::truth(
            $percent->bottom === null
                ? $drawn < ($percent->toFloat() / 100) * 2 ** 32
                : Num::fraction($drawn * 25, 1 << 30)->compare($percent) < 0,
        );
    }

    private static function mostRounds(Num $count): int
    {
        if ($count->signum() < 0) {
            throw new Fault('negative_repeat', $count);
        }
        return (int) $count->min(new Num(self::MOST_STEPS + 1))->top;
    }

    private function spend(int $count): void
    {
        $this->steps += $count;
        if ($this->steps > self::MOST_STEPS) {
            throw new Fault('too_many_steps');
        }
    }
}
