<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** One meaning of a rule: its signature, as in the JavaScript runtime, and its code. */
final class Rule
{
    /** @var array<string, Rule> by fingerprint */
    public static array $all = [];

    public string $name;

    /** @var array<array{name: string, bool: bool, dice: bool}> */
    public array $results;

    /** @var array<array<string, mixed>> */
    public array $inputs;

    /** @var string[][] the file and line of each formula, with its step */
    public array $places;

    public bool $dice;
    private \Closure $build;
    private ?\Closure $body = null;

    /** @param array<string, mixed> $signature */
    public function __construct(array $signature, \Closure $build)
    {
        $this->name = $signature['name'];
        $this->results = $signature['results'];
        $this->inputs = $signature['inputs'];
        $this->places = $signature['places'];
        $this->dice = $signature['dice'];
        $this->build = $build;
    }

    public function body(): \Closure
    {
        return $this->body ??= ($this->build)();
    }
}
