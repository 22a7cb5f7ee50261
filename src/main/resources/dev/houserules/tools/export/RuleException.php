<?php

declare(strict_types=1);

namespace Houserules;

/** A call that has no answer. The message names the rule, its line, the inputs and the fix. */
final class RuleException extends \RuntimeException {}
