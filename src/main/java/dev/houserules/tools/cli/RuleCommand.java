package dev.houserules.tools.cli;

import picocli.CommandLine.Parameters;

/** A command about one rule of one set. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class RuleCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "SET",
      description = "A set, as 'houserules list' names it; SET@N for a release.")
  String setName;

  @Parameters(
      index = "1",
      paramLabel = "RULE",
      description = "A rule, as 'houserules list SET' names it; or RULE.RESULT.")
  String ruleName;
}
