<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/** Several values: the results of a rule, or those of a repeat. */
final class Group
{
    /** @var Num[] */
    public array $items;

    /** @param Num[] $items */
    public function __construct(array $items)
    {
        $this->items = $items;
    }

    /**
     * All of a rule's results, or only those at these positions.
     *
     * @param int[]|null $only
     * @param \Closure[] $results
     */
    public static function of(?array $only, array $results): self
    {
        $items = [];
        foreach ($only ?? array_keys($results) as $position) {
            $items[] = $results[$position]();
        }
        return new self($items);
    }
}
