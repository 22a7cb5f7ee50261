package dev.houserules.benchmarks;

import dev.houserules.benchmarks.Dofus.Caster;
import dev.houserules.benchmarks.Dofus.CharacterClass;
import dev.houserules.benchmarks.Dofus.Element;
import dev.houserules.benchmarks.Dofus.Target;
import dev.houserules.benchmarks.Dofus.Weapon;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The inputs of one call. Each record is also the object that SpEL and MVEL read them from. */
public interface Call {
  /** A whole result, or the bits of a double one, so that no conversion is timed. */
  long on(Games games);

  record RawDamage(int roll, int stat, int percentDamage, int fixedDamage) implements Call {
    @Override
    public long on(Games games) {
      return games.dofus().rawDamage(roll, stat, percentDamage, fixedDamage);
    }
  }

  record DamageTaken(
      int raw, int percentResistance, int fixedResistance, int armour, boolean targetIsPlayer)
      implements Call {
    @Override
    public long on(Games games) {
      return games
          .dofus()
          .damageTaken(raw, percentResistance, fixedResistance, armour, targetIsPlayer);
    }
  }

  record WeaponDamage(int base, CharacterClass characterClass, Weapon weapon, int mastery, int stat)
      implements Call {
    private static final int[] SKILL =
        Arrays.stream(HandWritten.SKILL).flatMapToInt(Arrays::stream).toArray();

    @Override
    public long on(Games games) {
      return games.dofus().weaponDamage(base, characterClass, weapon, mastery, stat);
    }

    /** The table, for the peers. It is flat, as MVEL's optimizer fails on an array of arrays. */
    public int[] skill() {
      return SKILL;
    }
  }

  record CriticalRate(int base, int criticalBonus, int agility) implements Call {
    @Override
    public long on(Games games) {
      return games.dofus().criticalRate(base, criticalBonus, agility);
    }
  }

  record PointRemovalChance(int pointsLeft, int pointsMax, int wisdom, int dodge) implements Call {
    @Override
    public long on(Games games) {
      return Double.doubleToRawLongBits(
          games.dofus().pointRemovalChance(pointsLeft, pointsMax, wisdom, dodge));
    }
  }

  record SpellDamage(RandomGenerator dice, int minRoll, int maxRoll, int stat) implements Call {
    @Override
    public long on(Games games) {
      return games.dofus().spellDamage(dice, minRoll, maxRoll, stat);
    }
  }

  record SpellHit(Element element, int roll, Caster caster, Target target) implements Call {
    @Override
    public long on(Games games) {
      return games.dofus().spellHit(element, roll, caster, target);
    }
  }

  record DropChance(double rate, int prospecting, int stars, int challenges) implements Call {
    @Override
    public long on(Games games) {
      return Double.doubleToRawLongBits(
          games.dofus().dropChance(rate, prospecting, stars, challenges));
    }
  }

  record Debris(long shipValue) implements Call {
    @Override
    public long on(Games games) {
      return games.ogame().debris(shipValue);
    }
  }

  record MoonDestructionChance(
      int diameter, int deathstars, int acceleratorLevel, int protectionPercent) implements Call {
    @Override
    public long on(Games games) {
      return Double.doubleToRawLongBits(
          games
              .ogame()
              .moonDestructionChance(diameter, deathstars, acceleratorLevel, protectionPercent));
    }
  }

  record SiegeOutcome(double attack, double defence, int totalUnits) implements Call {
    @Override
    public long on(Games games) {
      return Double.doubleToRawLongBits(games.travian().siegeOutcome(attack, defence, totalUnits));
    }
  }

  /** Calls nothing: its time is what the benchmark adds to every figure. */
  record Nothing(int value) implements Call {
    @Override
    public long on(Games games) {
      return value;
    }
  }
}
