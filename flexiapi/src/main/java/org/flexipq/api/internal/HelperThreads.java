package org.flexipq.api.internal;

import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The threads that make blocking calls for a signer, so that the signer itself can stop waiting,
 * and that hash a long message beside it. They end when they are idle, so they keep neither the JVM
 * nor a class loader alive.
 */
public final class HelperThreads {
  private static final long IDLE_SECONDS = 5;

  /** Starts each task at once, on an idle thread or a new one. */
  public static final Executor WORKERS =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          IDLE_SECONDS,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          HelperThreads::daemon);

  private HelperThreads() {}

  /** Returns a timer with one thread. */
  public static ScheduledExecutorService newTimer() {
    ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, HelperThreads::daemon);
    timer.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
    timer.allowCoreThreadTimeOut(true);
    return timer;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "flexipq-state");
    thread.setDaemon(true);
    return thread;
  }
}
