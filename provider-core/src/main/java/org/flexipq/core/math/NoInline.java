package org.flexipq.core.math;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Keeps HotSpot from inlining a kernel into its caller. Inside a larger method, some loops lose
 * their SIMD code in some runs, and take four times as long.
 */
public final class NoInline {
  /** Not final, as the compiler would inline through a constant handle. */
  @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
  private static MethodHandle handle = lookUp();

  private NoInline() {}

  /** Runs the kernel on this thread. The detour costs a few nanoseconds. */
  public static void run(Runnable kernel) {
    try {
      handle.invokeExact(kernel);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("a Runnable throws nothing checked", e);
    }
  }

  private static MethodHandle lookUp() {
    try {
      return MethodHandles.publicLookup()
          .findVirtual(Runnable.class, "run", MethodType.methodType(void.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Runnable has no run", e);
    }
  }
}
