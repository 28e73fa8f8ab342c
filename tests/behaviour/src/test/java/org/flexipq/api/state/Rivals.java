package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs signers side by side, and gathers the indices that they release. */
final class Rivals {
  private Rivals() {}

  /** Calls each signer {@code times} times, on a thread of its own. */
  static List<Long> race(int times, List<? extends Callable<Long>> signers) throws Exception {
    return gather(
        signers.size(),
        rival ->
            () -> {
              List<Long> indices = new ArrayList<>();
              while (indices.size() < times) {
                indices.add(signers.get(rival).call());
              }
              return indices;
            });
  }

  /**
   * Keeps {@code rivals} processes running, each of which prints indices, and kills each with
   * SIGKILL soon after it has printed about {@code meanLife} of them.
   */
  static List<Long> killRepeatedly(
      int rivals, int kills, int meanLife, Supplier<ProcessBuilder> command) throws Exception {
    return gather(
        rivals,
        rival ->
            () -> {
              Random random = new Random(rival);
              List<Long> indices = new ArrayList<>();
              for (int kill = rival; kill < kills; kill += rivals) {
                indices.addAll(
                    live(
                        command.get(),
                        1 + random.nextInt(2 * meanLife),
                        random.nextInt(20_000_000)));
              }
              return indices;
            });
  }

  static List<Long> gather(int rivals, IntFunction<Callable<List<Long>>> work) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(rivals);
    try {
      List<Long> all = new ArrayList<>();
      for (Future<List<Long>> part :
          threads.invokeAll(IntStream.range(0, rivals).mapToObj(work).toList())) {
        all.addAll(part.get());
      }
      return all;
    } finally {
      threads.shutdownNow();
    }
  }

  /** Starts work on a thread of its own, which {@code started} may then interrupt. */
  static <T> Future<T> start(Callable<T> work, Consumer<Thread> started) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task);
    thread.start();
    started.accept(thread);
    return task;
  }

  /** Waits until something that another thread or process does has happened. */
  static void await(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("tries at a condition").isLessThan(2000);
      Thread.sleep(10);
    }
  }

  private static List<Long> live(ProcessBuilder command, int signatures, int lastNanos)
      throws Exception {
    Process process = command.redirectErrorStream(true).start();
    try (BufferedReader lines = process.inputReader()) {
      List<Long> indices = new ArrayList<>();
      for (String line; (line = lines.readLine()) != null; ) {
        assertThat(line).containsOnlyDigits();
        indices.add(Long.parseLong(line));
        if (indices.size() == signatures) {
          TimeUnit.NANOSECONDS.sleep(lastNanos);
          process.toHandle().destroyForcibly(); // Unlike Process's own, this leaves the pipe open.
        }
      }
      assertThat(process.waitFor()).as("killed by SIGKILL").isEqualTo(128 + 9);
      return indices;
    } finally {
      process.destroyForcibly();
    }
  }
}
