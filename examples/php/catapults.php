<?php
// Resolves a catapult attack through `houserules serve`. It needs PHP 7.4 or later, and no extension.
//
//     ./houserules serve &
//     php examples/php/catapults.php [http://127.0.0.1:8080] [travian/house]

declare(strict_types=1);

/** The server refused a call, or could not be reached. The message says why, and how to fix it. */
final class HouseRulesException extends RuntimeException {}

/** Copy this class into your server. */
final class HouseRules
{
    private string $url;
    private ?string $set;

    /** With no set, calls use the set of the config that `serve` was given. */
    public function __construct(string $url, ?string $set = null)
    {
        $this->url = $url;
        $this->set = $set;
    }

    /**
     * The answer's `value` is for showing. Its `exact` has every digit, and is the one to pass to another rule.
     * Options: 'seed' replays the dice of an earlier answer; 'key' names a player, for the config's experiment.
     */
    public function evaluate(string $rule, array $inputs, array $options = []): array
    {
        return $this->post('/v1/evaluate', $this->call($rule, $inputs, $options));
    }

    /** Several calls in one request, all on the same version of the rules. Each holds evaluate's arguments. */
    public function evaluateAll(array $calls): array
    {
        return $this->post('/v1/evaluate', array_map(fn(array $call) => $this->call(...$call), array_values($calls)));
    }

    /** As evaluate, with an `explanation` of that very result for the battle report. Option: 'lang', en or fr. */
    public function explain(string $rule, array $inputs, array $options = []): array
    {
        return $this->post('/v1/explain', $this->call($rule, $inputs, $options));
    }

    private function call(string $rule, array $inputs, array $options = []): array
    {
        return $options + ['set' => $this->set, 'rule' => $rule, 'inputs' => array_map([$this, 'value'], $inputs)];
    }

    /**
     * The server reads numbers exactly, and to PHP 100 * 1.1 is 110.00000000000001.
     *
     * @param mixed $value
     * @return mixed
     */
    private function value($value)
    {
        if (is_array($value)) {
            // An input by choice keeps its names, and a list loses the gaps in its keys.
            return array_map([$this, 'value'], is_string(array_key_first($value)) ? $value : array_values($value));
        }
        return is_float($value) ? sprintf('%.14e', $value) : $value;
    }

    private function post(string $path, array $body): array
    {
        $request = stream_context_create([
            'http' => [
                'method' => 'POST',
                'header' => 'Content-Type: application/json',
                'content' => json_encode($body, JSON_THROW_ON_ERROR),
                'timeout' => 15,
                'ignore_errors' => true,
            ],
        ]);
        $stream = @fopen(rtrim($this->url, '/') . $path, 'r', false, $request);
        $answer = $stream ? json_decode((string) stream_get_contents($stream), true, 512, JSON_BIGINT_AS_STRING) : null;
        if (!is_array($answer)) {
            throw new HouseRulesException("no answer from {$this->url}; is 'houserules serve' running there?");
        }
        $status = stream_get_meta_data($stream)['wrapper_data'][0];
        if (strpos($status, ' 200') === false) {
            throw new HouseRulesException($answer['detail'] ?? $status);
        }
        return $answer;
    }
}

$rules = new HouseRules($argv[1] ?? 'http://127.0.0.1:8080', $argv[2] ?? 'travian/house');

// 100 Teuton catapults against a Roman village's level 20 building.
$level = 20;
$attack = [
    'catapults' => 100,
    'attack' => 2000,
    'defence' => 1000,
    'siege_power' => 6,
    'building_resistance' => 1.7,
];

try {
    [$points, $after] = $rules->evaluateAll([
        ['catapult_points', $attack],
        ['level_after_catapults', ['level' => $level] + $attack],
    ]);
    printf("%d catapults deal %.2f points under %s.\n", $attack['catapults'], $points['value'], $points['set']);
    printf("The building goes from level %d to level %d.\n\n", $level, $after['value']);
    echo $rules->explain('catapult_points', $attack)['explanation'], "\n";
} catch (HouseRulesException $refusal) {
    fwrite(STDERR, "error: {$refusal->getMessage()}\n");
    exit(1);
}
