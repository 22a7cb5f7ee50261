<?php

// Prints a line for each call of the file that ExportsAgreeTest wrote: as the method answers, then as the runtime does.

declare(strict_types=1);

function answered(callable $call): string
{
    try {
        $result = [$call()];
    } catch (Houserules\RuleException $error) {
        return 'error ' . strtok($error->getMessage(), "\n");
    }
    $values = [];
    array_walk_recursive($result, function ($value) use (&$values): void {
        $values[] = is_string($value) ? "{$value}n" : (is_int($value) ? $value : var_export($value, true));
    });
    return implode(' ', $values);
}

ini_set('memory_limit', '-1');
foreach (require $argv[1] as [$file, $calls]) {
    $set = require dirname($argv[1]) . "/$file.php";
    $runtime = (new ReflectionClass($set))->getNamespaceName();
    foreach ($calls as [$rule, $inputs, $seed, $functions]) {
        $sameBits = true;
        foreach ($functions as [$name, $operands, $result]) {
            $function = $name === 'cbrt' ? "$runtime\\Floats::cbrt" : $name;
            $sameBits = $sameBits && $function(...$operands) === $result;
        }
        echo implode("\t", [
        var_export($sameBits, true),
        var_export(extension_loaded('gmp') || extension_loaded('bcmath'), true),
        answered(fn() => $set->evaluate($rule, $inputs, $seed)),
        answered(fn() => call_user_func("$runtime\\Call::answer", $set, $rule, $inputs, $seed)),
    ]),
            "\n";
    }
}
