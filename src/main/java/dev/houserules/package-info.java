/**
 * Runs a game server's formulas from YAML files. This package is the whole public API.
 *
 * <pre>{@code
 * RuleSet house = RuleBook.load(Path.of("rules")).set("mygame/house");
 * long damage = house.evaluate("damage", Map.of("roll", 30, "stat", 200)).asLong();
 * Combat combat = house.bind(Combat.class);
 * }</pre>
 */
@NullMarked
package dev.houserules;

import org.jspecify.annotations.NullMarked;
