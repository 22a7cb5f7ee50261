package dev.houserules.internal.base.number;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumTest {
  @Test
  void aHostsDoubleIsReadToFifteenDigits() {
    Random random = new Random(15);
    for (int i = 0; i < 100_000; i++) {
      // One in two sits on the edge between two readings: sixteen digits that end in 5.
      double value =
          i % 2 == 0
              ? Double.parseDouble(
                  random.nextLong(100_000_000_000_000L, 1_000_000_000_000_000L)
                      + "5e"
                      + random.nextInt(-22, 3))
              : (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(-8, 18));
      BigDecimal expected =
          new BigDecimal(value).round(new MathContext(15, RoundingMode.HALF_EVEN));
      assertThat(new BigDecimal(Num.ofHostDouble(value).typedText()))
          .isEqualByComparingTo(expected);
    }
    assertThat(Num.ofHostDouble(100 * 1.1)).isEqualTo(Num.of(110));
  }

  @Test
  void aFractionIsTypedAsDecimalsJustWhereTheyEnd() {
    for (int denominator = 1; denominator <= 1300; denominator++) {
      for (int numerator : new int[] {1, -7, 1000, 10_001}) {
        Num number = Num.of(numerator).over(Num.of(denominator));
        int shared = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).intValue();
        String expected;
        try {
          expected = new BigDecimal(numerator).divide(new BigDecimal(denominator)).toPlainString();
        } catch (ArithmeticException endless) {
          expected = numerator / shared + "/" + denominator / shared;
        }
        assertThat(number.typedText()).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "9007199254740993",
        "9007199254740995",
        "0.1",
        "-1e-320",
        "2.4703282292062328e-324",
        "2.4703282292062327e-324",
        "1.7976931348623158e308",
        "123456789012345678901234567890.5"
      })
  void anExactValueConvertsToTheNearestDouble(String text) {
    assertThat(NumberText.parse(text).toDouble()).isEqualTo(Double.parseDouble(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1e25 | 10000000000000000000000000",
        "2/3 | 0.666666666667",
        "1e-20 | 0.00000000000000000001",
        "1234567890123.5 | 1234567890123.5",
        "2,25 | 2.25",
        "0,125 | 0.125",
        "1 000 | 1000",
        "1\u202f234\u00a0567,5 | 1234567.5",
        "1,234,567.5 | 1234567.5",
        "1.234,5 | 1234.5",
        "−3 | -3"
      })
  void aNumberIsReadAsTypedAndPrintedWithNoExponent(String typed, String printed) {
    assertThat(NumberText.parse(typed)).hasToString(printed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,500",
        "",
        "1 5",
        "1/0",
        "0x10",
        "NaN",
        "45%",
        "1e99999",
        "1e9999999999",
        "1,2,3"
      })
  void doubtfulTextIsRefused(String typed) {
    assertThatThrownBy(() -> NumberText.parse(typed)).isInstanceOf(Fault.class);
  }

  @ParameterizedTest
  @ValueSource(classes = {Num.class, Dice.class})
  void noMethodThatMvelCallsIsOverloaded(Class<?> type) {
    assertThat(
            Arrays.stream(type.getDeclaredMethods())
                .filter(method -> !method.isBridge() && !Modifier.isStatic(method.getModifiers()))
                .map(Method::getName))
        .doesNotHaveDuplicates();
  }
}
