package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.config.ServerConfig.Recording;
import dev.houserules.internal.tree.RuleInput;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Queues sampled inputs with no lock, and writes them from a thread of its own. */
public final class CallRecorder implements AutoCloseable {
  /** Numbers that may wait to be written. A sample that finds no room is dropped. */
  private static final int MOST_WAITING = 200_000;

  private static final long PAUSE_MILLIS = 200;

  private record RecordedRule(Recording recording, String name) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record SampledCall(
      RecordedRule rule, List<RuleInput> inputs, @Nullable Value[] values, int weight) {}

  private final Queue<SampledCall> waiting = new ConcurrentLinkedQueue<>();
  private final AtomicInteger weight = new AtomicInteger();
  private final Set<String> failing = new HashSet<>();
  private final RepeatingTask ticker =
      new RepeatingTask("houserules-recorder", PAUSE_MILLIS, this::flush);
  private volatile boolean closed;

  public CallSampler tap(Recording recording) {
    return new CallSampler() {
      @Override
      public boolean isDue() {
        return ThreadLocalRandom.current().nextInt(recording.oneIn()) == 0;
      }

      @Override
      public void record(CallableRule rule, Map<String, ? extends @Nullable Object> inputs) {
        if (!closed && weight.get() < MOST_WAITING) {
          offer(recording, rule.owner(), rule.spelt(inputs));
        }
      }
    };
  }

  /**
   * Values are read at once, since the host may change its lists after the call. A call to one
   * result goes in its rule's file.
   */
  private void offer(
      Recording recording, CallableRule rule, Map<String, ? extends @Nullable Object> given) {
    List<RuleInput> inputs = rule.checked().inputs();
    @Nullable Value[] values = new Value[inputs.size()];
    int size = 1;
    for (int i = 0; i < values.length; i++) {
      RuleInput input = inputs.get(i);
      try {
        values[i] =
            given.containsKey(input.name())
                ? InputValues.of(input.type(), given.get(input.name()))
                : null;
      } catch (RuntimeException unreadable) {
        if (rule.definition().whole().reads(i)) {
          return;
        }
      }
      size += values[i] instanceof NumList list ? 1 + list.items().size() : 1;
    }
    // A row of blanks would be read as no row at all.
    if (values.length > 0 && Arrays.stream(values).allMatch(Objects::isNull)) {
      values[0] = inputs.get(0).fallback();
    }
    weight.addAndGet(size);
    waiting.add(
        new SampledCall(new RecordedRule(recording, rule.checked().name()), inputs, values, size));
  }

  private synchronized void flush() {
    Map<RecordedRule, List<SampledCall>> batches = new LinkedHashMap<>();
    int taken = 0;
    while (taken < 2 * MOST_WAITING && !waiting.isEmpty()) {
      SampledCall sample = waiting.remove();
      taken += sample.weight();
      batches.computeIfAbsent(sample.rule(), key -> new ArrayList<>()).add(sample);
    }
    weight.addAndGet(-taken);
    batches.forEach(this::write);
  }

  /** An input that the caller left out stays blank, so that each set gives it its own default. */
  private static Map<String, String> row(SampledCall sample) {
    Map<String, String> row = new LinkedHashMap<>();
    for (int i = 0; i < sample.inputs().size(); i++) {
      RuleInput input = sample.inputs().get(i);
      Value value = sample.values()[i];
      String text = value == null ? "" : input.type().typed(value);
      row.put(input.name(), value instanceof NumList ? text.replace(",", "") : text);
    }
    return row;
  }

  /** A failure costs one rule's batch, and is logged once until that rule is recorded again. */
  private void write(RecordedRule rule, List<SampledCall> batch) {
    Path folder = rule.recording().folder();
    String file = rule.name() + ".csv";
    try {
      new CallsFile(folder.resolve(FileNames.path(file)), rule.recording().mostBytes())
          .append(batch.stream().map(CallRecorder::row).toList());
      failing.remove(file);
    } catch (IOException | RuntimeException e) {
      if (failing.add(file)) {
        LibraryLog.say(
            Level.WARNING,
            "cannot record calls in %s/%s, so samples are dropped: %s"
                .formatted(FileNames.text(folder), file, e));
      }
    }
  }

  /** Writes what is waiting. */
  @Override
  public void close() {
    closed = true;
    ticker.stop();
    flush();
  }
}
