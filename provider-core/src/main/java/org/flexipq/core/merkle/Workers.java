package org.flexipq.core.merkle;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.flexipq.api.Progress;

/**
 * Shares the work on trees between the calling thread and helpers, with one thread for each core.
 * The system property {@code flexipq.threads} sets another number of threads.
 *
 * <p>It starts threads of its own, as a caller that holds a lock must not wait for a shared pool.
 * No helper is still at work when a method returns or throws, so the caller may then wipe secrets.
 */
public final class Workers {
  /** What every thread does: it takes pieces of the work until none is left, or it is stopped. */
  interface Loop {
    void run(Progress progress, BooleanSupplier isStopped);
  }

  private Workers() {}

  /**
   * Runs each task once, starting them in their order, on at most so many threads. The calling
   * thread reports how many have been started.
   */
  public static void runAll(List<Runnable> tasks, int mostThreads, Progress progress) {
    AtomicInteger started = new AtomicInteger();
    run(
        Math.min(mostThreads, tasks.size()),
        progress,
        (listener, isStopped) -> {
          while (!isStopped.getAsBoolean() && started.get() < tasks.size()) {
            listener.report(started.get(), tasks.size());
            int task = started.getAndIncrement();
            if (task < tasks.size()) {
              tasks.get(task).run();
            }
          }
        });
    progress.report(tasks.size(), tasks.size());
  }

  /** Runs a loop on the calling thread, which alone gets the listener, and on helpers. */
  static void run(int mostThreads, Progress progress, Loop loop) {
    AtomicBoolean stop = new AtomicBoolean();
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < mostThreads && i < allowedThreads(); i++) {
        helpers.add(
            CompletableFuture.runAsync(
                () -> loop.run(Progress.NONE, stop::get), Workers::startThread));
      }
      loop.run(progress, stop::get);
    } finally {
      stop.set(true);
      // This waits for every helper, even if one has failed.
      CompletableFuture.allOf(helpers.toArray(CompletableFuture<?>[]::new)).join();
    }
  }

  private static int allowedThreads() {
    return Integer.getInteger("flexipq.threads", Runtime.getRuntime().availableProcessors());
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "flexipq-tree");
    thread.setDaemon(true);
    thread.start();
  }
}
