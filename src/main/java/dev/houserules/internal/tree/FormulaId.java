package dev.houserules.internal.tree;

/**
 * Names a formula of a rule with no file position, so that compiled code outlives an edit that only
 * moves it.
 *
 * @param step the step's name, empty for the rule's own formula
 * @param formula its number among that step's formulas
 */
public record FormulaId(String step, int formula) {}
