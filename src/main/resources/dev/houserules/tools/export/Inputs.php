<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** Reads what a caller gives for a rule's inputs. Text that could be either of two numbers is refused. */
final class Inputs
{
    private const NUMBER = '~^[+-]?(?:(?:\d++\.?+\d*+|\.\d++)(?:e[+-]?\d++)?|\d++/0*+\d++)$~iD';
    private const LONGEST_NUMBER = 40_000;
    private const FALSE = ['false', 'no', 'off', 'non', 'faux', '0'];
    private const TRUE = ['true', 'yes', 'on', 'oui', 'vrai', '1'];

    /**
     * In the rule's order, with the defaults filled in.
     *
     * @param array<mixed> $given
     * @return array<Num|Num[]>
     */
    public static function read(Rule $rule, array $given): array
    {
        $named = self::spread(array_column($rule->inputs, 'name'), $given);
        $values = [];
        foreach ($rule->inputs as $input) {
            $value = \array_key_exists($input['name'], $named) ? $named[$input['name']] : self::default($input);
            if ($value === null) {
                throw new Fault('missing', $input['name']);
            }
            try {
                $values[] = $value = self::value($input, $value);
            } catch (Fault $fault) {
                throw new Fault('input', $input['name'], $fault);
            }
            self::requireInRange($input, $value);
        }
        return $values;
    }

    /**
     * @param array<string, mixed> $input
     * @param Num|Num[] $value
     */
    public static function requireInRange(array $input, $value): void
    {
        if (\is_array($value)) {
            if (\count($value) < ($input['min_items'] ?? 0)) {
                throw new Fault('min_items', (string) $input['min_items'], $input['name']);
            }
            foreach ($value as $item) {
                self::requireInRange($input, $item);
            }
            return;
        }
        foreach (['min' => [-1], 'above' => [-1, 0], 'max' => [1]] as $bound => $outside) {
            if (isset($input[$bound]) && \in_array($value->order(Num::exact($input[$bound])), $outside, true)) {
                throw new Fault($bound, $input[$bound], $input['name'], $value);
            }
        }
    }

    /** @param mixed $given */
    public static function whole($given): Num
    {
        if (\is_string($given) && preg_match('~^\s*([+-]?[1-9]\d{0,2})\.000\s*$~', $given, $thousands)) {
            throw new Fault('two_numbers', "{$thousands[1]}000", $thousands[1]);
        }
        $number = self::number($given);
        if ($number->bottom !== 1) {
            throw new Fault('not_whole');
        }
        return $number;
    }

    /**
     * A float is read to 15 significant digits: 1.15 is 115/100.
     *
     * @param mixed $given
     */
    private static function number($given): Num
    {
        if (\is_int($given)) {
            return new Num($given);
        }
        $text = \is_float($given) ? sprintf('%.14e', $given) : trim(self::text($given));
        if (\strlen($text) > self::LONGEST_NUMBER) {
            throw new Fault('too_large');
        }
        if (!preg_match(self::NUMBER, $text)) {
            throw new Fault('not_a_number');
        }
        return Num::exact($text);
    }

    /**
     * @param array<string, mixed> $input
     * @param mixed $given
     * @return Num|Num[]
     */
    private static function value(array $input, $given)
    {
        switch ($input['type']) {
            case 'int':
                return self::whole($given);
            case 'decimal':
                return self::number($given);
            case 'list':
                if (!\is_array($given)) {
                    throw new Fault('not_a_list');
                }
                return array_map([self::class, 'whole'], array_values($given));
            case 'choice':
                return new Num(self::position($input['values'], self::text($given)));
            default:
                $word = \is_bool($given) ? (string) (int) $given : strtolower(trim(self::text($given)));
                if (!\in_array($word, [...self::FALSE, ...self::TRUE], true)) {
                    throw new Fault('not_a_value', $word, 'true, false');
                }
                return Num::truth(\in_array($word, self::TRUE, true));
        }
    }

    /**
     * @param array<string, mixed> $input
     * @return string|string[]|null
     */
    private static function default(array $input)
    {
        $text = $input['default'] ?? null;
        return $text !== null && $input['type'] === 'list'
            ? preg_split('~[][, ]+~', $text, -1, PREG_SPLIT_NO_EMPTY)
            : $text;
    }

    /**
     * With each input by choice as NAME.VALUE.
     *
     * @param string[] $names
     * @param array<mixed> $given
     * @return array<string, mixed>
     */
    private static function spread(array $names, array $given): array
    {
        $named = [];
        foreach ($given as $name => $value) {
            if (\in_array($name, $names, true) && !\array_key_exists($name, $named)) {
                $named[$name] = $value;
                continue;
            }
            [$declared, $key] = explode('.', (string) $name, 2) + [1 => null];
            $values = [];
            foreach ($names as $each) {
                if (strpos($each, "$declared.") === 0) {
                    $values[] = substr($each, \strlen($declared) + 1);
                }
            }
            if ($values === []) {
                throw new Fault(
                    'no_input',
                    (string) $name,
                    implode(', ', array_unique(preg_replace('~\..*~s', '', $names))),
                );
            }
            foreach ($key === null ? self::byChoice($declared, $values, $value) : [$key => $value] as $key => $item) {
                $each = "$declared." . $values[self::position($values, (string) $key)];
                if (\array_key_exists($each, $named)) {
                    throw new Fault('twice', $each);
                }
                $named[$each] = $item;
            }
        }
        return $named;
    }

    /**
     * @param string[] $values
     * @param mixed $given by name, or in the choice's order
     * @return array<mixed>
     */
    private static function byChoice(string $name, array $values, $given): array
    {
        $isList =
            \is_array($given) && $given === array_values($given) && array_diff(array_keys($given), $values) !== [];
        if (!\is_array($given) || ($isList && \count($given) !== \count($values))) {
            throw new Fault($given === null ? 'missing' : 'by_choice', $name, implode(', ', $values));
        }
        return $isList ? array_combine($values, $given) : $given;
    }

    /**
     * Capitals, spaces, _ and - do not count.
     *
     * @param string[] $values
     */
    private static function position(array $values, string $text): int
    {
        $folded = fn(string $name): string => strtolower(str_replace([' ', '_', '-'], '', $name));
        $position = array_search($text, $values, true);
        $position = $position === false ? array_search($folded($text), array_map($folded, $values), true) : $position;
        if ($position === false) {
            throw new Fault('not_a_value', $text, implode(', ', $values));
        }
        return $position;
    }

    /**
     * Empty for what has no text. A GMP number gives its digits, and a case of an enum its name.
     *
     * @param mixed $given
     */
    private static function text($given): string
    {
        if ($given instanceof \UnitEnum) {
            return $given->name;
        }
        $hasText =
            \is_string($given) ||
            \is_int($given) ||
            $given instanceof \GMP ||
            (\is_object($given) && method_exists($given, '__toString'));
        return $hasText ? (string) $given : '';
    }
}
