package dev.houserules.internal.base.diagnostic;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares names as people mean them, and finds the one that a slip was aiming at. */
public final class NameMatching {
  private static final int MOST_LISTED = 20;
  private static final int LONGEST_COMPARED = 100;
  private static final int MOST_COMPARED = 500;
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}0-9_]*");
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Zs}_-]+");

  private static final char SOFT_HYPHEN = 0xad;
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\xad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\u2061\\u2066-\\u2069\\ufeff]");
  private static final Pattern FULL_WIDTH = Pattern.compile("[０-９Ａ-Ｚａ-ｚ]+");

  private NameMatching() {}

  /**
   * One spelling for what looks alike: accents composed, full-width letters and digits narrow, and
   * none of the invisible marks that come with text copied from a page.
   */
  public static String composed(String text) {
    if (!mayHoldOddMarks(text)) {
      return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
    String narrow =
        FULL_WIDTH
            .matcher(INVISIBLE.matcher(text).replaceAll(""))
            .replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC));
    return Normalizer.normalize(narrow, Normalizer.Form.NFC);
  }

  /** Spares most texts the patterns, which would take a fifth of a reload. */
  private static boolean mayHoldOddMarks(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= SOFT_HYPHEN && (c >= '０' || Character.getType(c) == Character.FORMAT)) {
        return true;
      }
    }
    return false;
  }

  /** The text without the spaces at its ends, the non-breaking ones too. */
  public static String stripped(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** Whether a formula could refer to this name. */
  public static boolean isValid(String name) {
    return NAME.matcher(name).matches();
  }

  /** The name with no case, accent or separator: {@code Été} and {@code ETE} fold alike. */
  public static String folded(String name) {
    if (name.chars().allMatch(c -> (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_')) {
      return name.replace("_", "");
    }
    String bare = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    return SEPARATORS.matcher(bare).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** The known name that is within a slip or two of this one. */
  public static Optional<String> close(String name, Collection<String> known) {
    String wanted = folded(name);
    int allowed = wanted.length() <= 2 ? 0 : wanted.length() <= 5 ? 1 : 2;
    return nearest(name, known).filter(best -> distance(wanted, folded(best)) <= allowed);
  }

  /** The fix for an unknown name: the nearest known one, and the others where it is far off. */
  public static String suggest(String name, Collection<String> known, String kinds) {
    Optional<String> nearest = nearest(name, known);
    if (nearest.isEmpty()) {
      return "there are no " + kinds + " here";
    }
    if (close(name, known).isPresent()) {
      return "did you mean '" + nearest.get() + "'?";
    }
    return known.size() == 1
        ? "the only one here is '" + nearest.get() + "'"
        : "the nearest is '" + nearest.get() + "'; the " + kinds + " are " + list(known);
  }

  public static String list(Collection<String> names) {
    String first = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    int more = names.size() - MOST_LISTED;
    return more > 0 ? first + " and " + more + " more" : first;
  }

  /** The part of a path that leads back to a name: {@code a -> b -> a}. */
  public static String cycle(Collection<String> path, String again) {
    return path.stream().dropWhile(name -> !name.equals(again)).collect(Collectors.joining(" -> "))
        + " -> "
        + again;
  }

  private static Optional<String> nearest(String name, Collection<String> known) {
    String wanted = folded(name);
    String best = null;
    double lowest = Double.MAX_VALUE;
    for (String candidate : shortlist(name, known)) {
      String other = folded(candidate);
      int slips = distance(wanted, other);
      // Far off, a shared part says more than a similar length does.
      boolean shares = wanted.length() > 2 && other.length() > 2 && overlaps(wanted, other);
      double score = slips > 2 && shares ? 2 + slips / 1000.0 : slips;
      if (score < lowest) {
        lowest = score;
        best = candidate;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Of thousands of names, only those that start or end as this one does are worth comparing. */
  private static Collection<String> shortlist(String name, Collection<String> known) {
    if (known.size() <= MOST_COMPARED) {
      return known;
    }
    int half = name.length() / 2;
    String start = name.substring(0, half);
    String end = name.substring(half);
    return Stream.concat(
            known.stream().filter(other -> other.startsWith(start) || other.endsWith(end)),
            known.stream())
        .limit(MOST_COMPARED)
        .toList();
  }

  private static boolean overlaps(String a, String b) {
    return a.contains(b) || b.contains(a);
  }

  /** Edits from one to the other, where swapping two neighbours counts as one. */
  private static int distance(String a, String b) {
    if (Math.max(a.length(), b.length()) > LONGEST_COMPARED) {
      return a.equals(b) ? 0 : LONGEST_COMPARED;
    }
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
