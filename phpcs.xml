<?xml version="1.0"?>
<!-- The linter of the PHP. Its layout is left to Prettier. -->
<ruleset name="houserules">
  <file>src</file>
  <file>examples/php</file>
  <file>benchmarks/php</file>
  <arg name="extensions" value="php"/>
  <rule ref="Generic.CodeAnalysis">
    <exclude name="Generic.CodeAnalysis.AssignmentInCondition"/>
    <exclude name="Generic.CodeAnalysis.ForLoopWithTestFunctionCall"/>
  </rule>
  <rule ref="Generic.CodeAnalysis.UnusedFunctionParameter">
    <!-- Its forKey has the parameters of Schedule's. -->
    <exclude-pattern>RuleSet.php</exclude-pattern>
  </rule>
  <rule ref="Generic.PHP.DeprecatedFunctions"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="PSR1.Methods.CamelCapsMethodName"/>
  <rule ref="PSR12.Properties.ConstantVisibility"/>
  <rule ref="Squiz.PHP.NonExecutableCode"/>
  <rule ref="Squiz.Scope.MethodScope"/>
</ruleset>
