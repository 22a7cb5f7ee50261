<?php

declare(strict_types=1);

namespace Houserules\Runtime;

/**
 * A config's sets. Each call goes to the set of the events that are on at that moment.
 *
 * @mixin Set0
 */
final class Schedule
{
    private const DAY = 86400;
    private const WEEK = 7 * self::DAY;

    /** From the start of Unix time to a Monday. */
    private const MONDAY = 4 * self::DAY;

    /** @var array<string, mixed> */
    private array $config;

    /** @var RuleSet[] */
    private array $sets;

    private ?int $time = null;

    /** @var int[] the positions of the main set and of the variant at that time */
    private array $sides = [];

    /**
     * @param array<string, mixed> $config
     * @param RuleSet[] $sets
     */
    public function __construct(array $config, array $sets)
    {
        $this->config = $config;
        $this->sets = $sets;
    }

    /**
     * The set for a player or an account, on the same side of the experiment as in Java. It never changes, so keep it
     * for the length of a fight.
     *
     * @param int|string|null $key null for the main set
     * @param int|null $time a Unix time; by default, now
     * @return Set0
     */
    public function forKey($key, ?int $time = null): RuleSet
    {
        $time ??= time();
        if ($time !== $this->time) {
            $this->sides = $this->config['sides'][$this->eventsAt($time)] ?? $this->config['sides'][''];
            $this->time = $time;
        }
        $isVariant =
            $key !== null &&
            $this->config['share'] > 0 &&
            unpack('N', hash('sha256', "{$this->config['experiment']}:$key", true))[1] < $this->config['share'];
        return $this->sets[$this->sides[(int) $isVariant]];
    }

    /**
     * @param array<mixed> $arguments
     * @return mixed
     */
    public function __call(string $method, array $arguments)
    {
        return $this->forKey(null)->$method(...$arguments);
    }

    private function eventsAt(int $time): string
    {
        $on = [];
        foreach ($this->config['events'] as $position => [$from, $until, $isWeekly]) {
            $now = $isWeekly ? ((($this->clock($time) - self::MONDAY) % self::WEEK) + self::WEEK) % self::WEEK : $time;
            if ($from <= $until ? $now >= $from && $now < $until : $now >= $from || $now < $until) {
                $on[] = $position;
            }
        }
        return implode(' ', $on);
    }

    /** The latest time that the zone's clocks have shown, so that putting them back starts no event twice. */
    private function clock(int $time): int
    {
        $zone = $this->config['zone'];
        if (\is_int($zone)) {
            return $time + $zone;
        }
        $zone = new \DateTimeZone($zone);
        $shown = fn(int $when): int => $when + $zone->getOffset(new \DateTime("@$when"));
        $before = $time - self::DAY;
        if ($shown($time) - $shown($before) >= self::DAY) {
            return $shown($time);
        }
        // Finds the last second before they were put back.
        for ($step = 1 << 16; $step > 0; $step >>= 1) {
            $before += $before + $step < $time && $shown($before + $step) - $shown($before) === $step ? $step : 0;
        }
        return max($shown($time), $shown($before));
    }
}
