<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** A calculation with no answer. The key names a sentence, and the fillers complete it. */
final class Fault extends \Exception
{
    /** @var array<string, string> by key; the file's end fills them in */
    public static array $messages = [];

    public string $key;

    /** @var array<string|Num|Fault> */
    public array $fillers;

    /** Which of its rule's formulas it happened in. */
    public ?int $place = null;

    /** That rule, where it was called by another. */
    public ?Rule $callee = null;

    /** @var array<Num|Num[]> the callee's */
    public array $inputs = [];

    /** @param string|Num|Fault ...$fillers */
    public function __construct(string $key, ...$fillers)
    {
        parent::__construct($key);
        $this->key = $key;
        $this->fillers = $fillers;
    }

    public function reason(): string
    {
        return $this->filled(self::$messages[$this->key]);
    }

    public function fix(): string
    {
        $last = end($this->fillers);
        return $last instanceof self ? $last->fix() : $this->filled(self::$messages["$this->key.fix"]);
    }

    private function filled(string $sentence): string
    {
        $texts = [];
        foreach ($this->fillers as $i => $filler) {
            $texts['{' . $i . '}'] = $filler instanceof self ? $filler->reason() : (string) $filler;
        }
        return strtr($sentence, $texts);
    }
}
