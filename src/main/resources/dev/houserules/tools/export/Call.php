<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** A call that the rule's own method could not answer on native numbers: works it out exactly, or words its error. */
final class Call
{
    private const LONGEST_VALUE = 60;

    /** @var array<string, bool> the places whose failure has been logged */
    private static array $logged = [];

    /**
     * @param array<mixed> $given
     * @param mixed $seed
     * @return mixed
     */
    public static function answer(RuleSet $set, string $name, array $given, $seed)
    {
        $native = array_map([self::class, 'native'], $given);
        if (array_map('gettype', $native) !== array_map('gettype', $given)) {
            return $set->evaluate($name, $native, $seed);
        }
        [$own, $wanted] = explode('.', $name, 2) + [1 => null];
        $rule = null;
        try {
            if (!isset($set::RULES[$own])) {
                throw self::noRule($set, $own);
            }
            $rule = Rule::$all[$set::RULES[$own]['fingerprint']];
            $positions = self::positions($rule, $wanted);
            $run = new Run($rule->dice ? self::seed($seed) : 0);
            return self::results($rule, $run, Inputs::read($rule, $given), $positions, (string) $wanted);
        } catch (Fault $fault) {
            $error = self::worded($fault, $rule, $given);
        }
        $spare = $set::FALLBACK;
        if ($spare === null) {
            throw $error;
        }
        // An input that only this set has is no mistake of the caller's.
        $extra = array_diff_key($set::RULES[$own]['inputs'] ?? [], $spare::RULES[$own]['inputs'] ?? []);
        return self::fallBack(new $spare(), $name, array_diff_key($given, $extra), $seed, $error);
    }

    public static function noRule(RuleSet $set, string $name): Fault
    {
        return new Fault('no_rule', $set::NAME, $name, implode(', ', array_keys($set::RULES)));
    }

    /**
     * @param array<mixed> $given
     * @param mixed $seed
     * @return mixed
     */
    private static function fallBack(RuleSet $spare, string $name, array $given, $seed, \Exception $error)
    {
        try {
            $answer = $spare->evaluate($name, $given, $seed);
        } catch (\Houserules\RuleException $too) {
            throw $error;
        }
        $place = strstr($error->getMessage(), ': ', true);
        if (!isset(self::$logged[$place])) {
            self::$logged[$place] = error_log(
                'houserules: ' . $spare::NAME . " answered instead: {$error->getMessage()}",
            );
        }
        return $answer;
    }

    /**
     * A database gives its ints as text, and floor() as floats. As ints, they take the quick way.
     *
     * @param mixed $given
     * @return mixed
     */
    private static function native($given)
    {
        $isInt = \is_float($given)
            ? abs($given) < 1e15 && floor($given) === $given
            : \is_string($given) && (string) (int) $given === $given;
        return $isInt ? (int) $given : $given;
    }

    /** @param mixed $given */
    private static function seed($given): int
    {
        $seed = self::native($given) ?? Dice::anySeed();
        if (!\is_int($seed)) {
            throw new Fault('seed');
        }
        return $seed;
    }

    /**
     * The rule's name alone gives its formula, or all its results where it has none.
     *
     * @return int[]
     */
    private static function positions(Rule $rule, ?string $wanted): array
    {
        $names = array_column($rule->results, 'name');
        if ($wanted === null) {
            return $names[0] === '' ? [0] : array_keys($names);
        }
        $isWanted = fn(string $name): bool => $name !== '' &&
            ($name === $wanted || strstr($name, '.', true) === $wanted);
        $positions = array_keys(array_filter($names, $isWanted));
        if ($positions === []) {
            throw new Fault('no_result', $wanted, implode(', ', array_filter($names)) ?: 'none');
        }
        return $positions;
    }

    /**
     * Earlier results that roll dice are worked out too, so that a seed gives each the value that it has among all.
     *
     * @param array<Num|Num[]> $inputs
     * @param int[] $positions
     * @return mixed
     */
    private static function results(Rule $rule, Run $run, array $inputs, array $positions, string $wanted)
    {
        $rolling = array_keys(array_filter(array_column($rule->results, 'dice')));
        $lastRoll = max([-1, ...array_intersect($rolling, $positions)]);
        $needed = array_unique([...array_filter($rolling, fn(int $each): bool => $each < $lastRoll), ...$positions]);
        sort($needed);
        $value = $rule->body()($run, $inputs, $needed);
        $values = array_combine($needed, $value instanceof Group ? $value->items : [$value]);
        $results = [];
        foreach ($positions as $position) {
            ['name' => $name, 'bool' => $isBool] = $rule->results[$position];
            $number = $values[$position];
            $result = $isBool ? $number->isTrue() : ($number->bottom === 1 ? $number->top : $number->toFloat());
            if ($name === $wanted) {
                return $result;
            }
            $path = explode('.', $name, 2);
            if (isset($path[1])) {
                $results[$path[0]][$path[1]] = $result;
            } else {
                $results[$name] = $result;
            }
        }
        return $wanted === '' ? $results : $results[$wanted];
    }

    /** @param array<mixed> $given */
    public static function worded(Fault $fault, ?Rule $rule, array $given): \Houserules\RuleException
    {
        $message = $fault->reason();
        if ($rule !== null) {
            $call = self::described($rule, $given);
            if ($fault->callee !== null) {
                $inputs = [];
                foreach ($fault->callee->inputs as $i => $input) {
                    $value = $fault->inputs[$i];
                    $names = $input['type'] === 'bool' ? ['false', 'true'] : $input['values'] ?? null;
                    $inputs[$input['name']] = $names === null ? $value : $names[$value->top];
                }
                $call = self::described($fault->callee, $inputs) . ", called for $call";
            }
            [$line, $step] = ($fault->callee ?? $rule)->places[$fault->place ?? 0];
            $message = "$line: $message, in " . ($step === '' ? '' : "step '$step' of ") . $call;
        }
        return new \Houserules\RuleException("$message\n  fix: {$fault->fix()}");
    }

    /** @param array<mixed> $inputs */
    private static function described(Rule $rule, array $inputs): string
    {
        return "rule '$rule->name'" . ($inputs === [] ? '' : ' with ' . self::listed($inputs, 0));
    }

    /** @param array<mixed> $values */
    private static function listed(array $values, int $depth): string
    {
        $shown = [];
        foreach ($values as $name => $value) {
            if (\is_array($value)) {
                $text = '[' . ($depth < 2 ? self::listed($value, $depth + 1) : '...') . ']';
            } elseif (\is_string($value) || $value instanceof Num) {
                $text = (string) $value;
            } else {
                $text = \is_object($value) ? \get_class($value) : var_export($value, true);
            }
            // Not within a character.
            $text = preg_replace('~^(.{' . self::LONGEST_VALUE . '}[\x80-\xBF]*+).+~s', '$1...', $text);
            $shown[] = \is_int($name) ? $text : "$name=$text";
        }
        return implode(', ', $shown);
    }
}
