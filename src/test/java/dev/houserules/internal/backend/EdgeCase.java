package dev.houserules.internal.backend;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * A formula on n whose true value falls on an edge, with its answer from whole numbers alone.
 *
 * @param edge the n of the k-th edge; the formula is also tried just before and just after it
 */
public record EdgeCase(
    String formula, int edges, LongUnaryOperator edge, UnaryOperator<BigInteger> answer) {
  public static final List<EdgeCase> ALL =
      List.of(
          new EdgeCase("floor(n ^ (1/3))", 30_000, k -> k * k * k, n -> root(n, 3)),
          new EdgeCase(
              "ceil(n ^ (1/3))",
              30_000,
              k -> k * k * k,
              n -> n.signum() == 0 ? n : root(n.subtract(ONE), 3).add(ONE)),
          new EdgeCase("trunc(-cbrt(n))", 30_000, k -> k * k * k, n -> root(n, 3).negate()),
          new EdgeCase("floor(n ^ (2/3))", 10_000, k -> k * k * k, n -> root(n.pow(2), 3)),
          new EdgeCase("floor(n ^ 0.2)", 400, k -> k * k * k * k * k, n -> root(n, 5)),
          new EdgeCase(
              "floor((n / 1.25) ^ (1/3)) - 1",
              200,
              k -> 10 * k * k * k,
              n -> root(n.multiply(big(4)).divide(big(5)), 3).subtract(ONE)),
          new EdgeCase("floor(sqrt(n))", 1_000_000, k -> k * k, BigInteger::sqrt),
          new EdgeCase(
              "floor(sqrt(n) * 1.15)",
              10_000,
              k -> 400 * k * k,
              n -> n.multiply(big(115 * 115)).sqrt().divide(big(100))),
          new EdgeCase(
              "-ceil(-sqrt(n) * 1.1)",
              10_000,
              k -> 100 * k * k,
              n -> n.multiply(big(121)).sqrt().divide(big(10))),
          new EdgeCase(
              "round(sqrt(n) * 1.15)",
              10_000,
              k -> 100 * k * k,
              n -> n.multiply(big(115 * 115)).sqrt().add(big(50)).divide(big(100))),
          new EdgeCase(
              "floor(100 * round(sqrt(n) * 0.0115, 2))",
              10_000,
              k -> 100 * k * k,
              n -> n.multiply(big(115 * 115)).sqrt().add(big(50)).divide(big(100))),
          new EdgeCase(
              "floor(ln(n) / ln(10))",
              12,
              k -> big(10).pow((int) k).longValue(),
              n -> big(n.toString().length() - 1)),
          new EdgeCase(
              "floor(log10(n))",
              14,
              k -> big(10).pow((int) k).longValue(),
              n -> big(n.toString().length() - 1)),
          new EdgeCase("floor(log(n, 2))", 48, k -> 1L << k, n -> big(n.bitLength() - 1)),
          new EdgeCase("floor(exp(ln(n + 1)))", 100_000, k -> k, n -> n.add(ONE)),
          new EdgeCase(
              "floor(1000 * 1.2 ^ (n / 10))",
              9,
              k -> 10 * k,
              n ->
                  root(
                      big(1000)
                          .pow(10)
                          .multiply(big(6).pow(n.intValue()))
                          .divide(big(5).pow(n.intValue())),
                      10)),
          new EdgeCase(
              "floor(40000 * (1.005 ^ (n / 30) - 1))",
              4,
              k -> 30 * k,
              n ->
                  root(
                          big(40000)
                              .pow(30)
                              .multiply(big(201).pow(n.intValue()))
                              .divide(big(200).pow(n.intValue())),
                          30)
                      .subtract(big(40000))),
          new EdgeCase(
              "floor(100 * (n ^ (1/3) - floor(n ^ (1/3))))",
              2_000,
              k -> k * k * k,
              n -> root(n.multiply(big(1_000_000)), 3).mod(big(100))),
          new EdgeCase(
              "floor(sqrt(n) * 1.15 % 23)",
              10_000,
              k -> 400 * k * k,
              n -> n.multiply(big(115 * 115)).sqrt().divide(big(100)).mod(big(23))),
          new EdgeCase(
              "if(sqrt(n) * 1.15 >= 115, 1, 0) + if(sqrt(n) * 1.1 > 110, 2, 0)",
              1,
              k -> 10_000,
              n -> big(List.of(0, 1, 3).get(n.subtract(big(10_000)).signum() + 1))),
          new EdgeCase(
              "if(sqrt(n) ^ 2 == n, 1, 0) + if(sqrt(n) * sqrt(n) != n + 1, 2, 0)",
              1_000_000,
              k -> k * 1000,
              n -> big(3)),
          new EdgeCase(
              "if(sqrt(n) * 1.15 < 115, -1, ceil(sqrt(sqrt(n) * 1.15 - 115)))",
              1,
              k -> 10_000,
              n -> big(n.subtract(big(10_000)).signum())));

  /** On both sides of the first hundred edges, and of a hundred more up to the last. */
  public long[] inputs() {
    return LongStream.concat(
            LongStream.rangeClosed(1, Math.min(edges, 100)),
            LongStream.rangeClosed(1, 100).map(i -> Math.max(1, edges * i / 100)))
        .distinct()
        .map(edge)
        .flatMap(n -> LongStream.of(n - 1, n, n + 1))
        .toArray();
  }

  public long expected(long n) {
    return answer.apply(big(n)).longValueExact();
  }

  /** The body of a set.yaml. The rule "rolled" has the same result, by way of dice and a call. */
  public String yaml() {
    return """
    rules:
      f: {version: 1, inputs: {n: {type: int, min: 0}}, returns: int, formula: "%s"}
      rolled: {version: 1, inputs: {n: int}, returns: int, formula: "f(random(n, n))"}
    """
        .formatted(formula);
  }

  @Override
  public String toString() {
    return formula;
  }

  private static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  /** Rounded down, found bit by bit. */
  private static BigInteger root(BigInteger value, int degree) {
    BigInteger root = BigInteger.ZERO;
    for (int bit = value.bitLength() / degree; bit >= 0; bit--) {
      root = root.setBit(bit).pow(degree).compareTo(value) <= 0 ? root.setBit(bit) : root;
    }
    return root;
  }
}
