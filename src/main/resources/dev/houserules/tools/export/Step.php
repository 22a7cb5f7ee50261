<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** Worked out when first needed, and then never again until a new round forgets it. */
final class Step
{
    private \Closure $work;
    private ?object $value = null;

    public function __construct(\Closure $work)
    {
        $this->work = $work;
    }

    public function __invoke(): object
    {
        return $this->value ??= ($this->work)();
    }

    public function forget(): void
    {
        $this->value = null;
    }
}
