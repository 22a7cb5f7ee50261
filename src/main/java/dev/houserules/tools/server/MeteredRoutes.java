package dev.houserules.tools.server;

import dev.houserules.internal.base.number.Dice;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Adds routes whose work takes turns once it proves costly. */
record MeteredRoutes(RoutesConfig routes, CostlyWork costly) {
  /** Left to itself, Javalin answers 200 to any HEAD without running the route. */
  void get(String path, Consumer<Context> route) {
    Handler handler = request -> costly.run(0, () -> route.accept(request));
    routes.get(path, handler);
    routes.head(path, handler);
  }

  /**
   * The route is given seeds for the calls that bring none. A second attempt gets the same ones, or
   * a roll that leads to costly work would come up less often on a busy server.
   */
  void post(String path, BiConsumer<Context, LongSupplier> route) {
    routes.post(
        path,
        request -> {
          long seed = Dice.anySeed();
          costly.run(
              WholeMessages.bodyOf(request).size(), () -> route.accept(request, seedsFrom(seed)));
        });
  }

  private static LongSupplier seedsFrom(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return () -> Dice.anySeed(random);
  }
}
