<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** What every exported set has, besides a method for each rule. A call with no answer throws a RuleException. */
abstract class RuleSet
{
    public const NAME = '';
    public const FINGERPRINT = '';

    /** The class that answers a call which this set cannot. */
    public const FALLBACK = null;

    /** By name: each rule's fingerprint, its method, and its inputs with their defaults. */
    public const RULES = [];

    /**
     * Calls a rule, or RULE.RESULT, with its inputs by name.
     *
     * @param array<string, mixed> $inputs
     * @param int|string|null $seed the same seed gives the same dice; a rule with no dice ignores it
     * @return int|float|string|bool|array<mixed> a whole number past 64 bits is a string of digits
     */
    public function evaluate(string $rule, array $inputs = [], $seed = null)
    {
        $known = static::RULES[$rule] ?? null;
        $all = $known === null ? [] : array_replace($known['inputs'], $inputs);
        if ($known === null || \count($all) !== \count($known['inputs']) || \in_array(null, $all, true)) {
            return Call::answer($this, $rule, $inputs, $seed);
        }
        return $this->{$known['method']}(...array_values($all), ...[$seed]);
    }

    /**
     * This set, as it was exported with no event and no experiment to choose from.
     *
     * @param int|string|null $key
     * @return static
     */
    public function forKey($key, ?int $time = null): self
    {
        return $this;
    }

    /**
     * For a rule whose name PHP cannot give to a method.
     *
     * @param array<mixed> $arguments
     * @return mixed
     */
    public function __call(string $rule, array $arguments)
    {
        if (!isset(static::RULES[$rule])) {
            throw Call::worded(Call::noRule($this, $rule), null, []);
        }
        return $this->{static::RULES[$rule]['method']}(...$arguments);
    }
}
