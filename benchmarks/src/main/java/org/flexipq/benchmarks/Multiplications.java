package org.flexipq.benchmarks;

import java.util.Arrays;
import java.util.concurrent.Callable;
import org.flexipq.lattice.ntru.NtruMultiplication;
import org.flexipq.lattice.ntru.Products;
import org.openjdk.jmh.annotations.Param;

/** A product with a binary polynomial, at the thesis's six sizes. Finding patterns is included. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Multiplications extends Shared {
  @Param({"scalar", "tuned"})
  public String loops;

  @Param({"251ep6", "347ep2", "397ep1", "491ep1", "587ep1", "787ep1"})
  public String set;

  @Param({"BAILEY", "SLIDING_WINDOW", "PATTERN", "CONSTANT_TIME"})
  public NtruMultiplication subject;

  @Override
  Callable<?> prepare() throws Exception {
    Products products = new Products("BIN-ees" + set, subject);
    if (!Arrays.equals(products.scalar(0), products.tuned(0))) {
      throw new AssertionError("the two products differ");
    }
    int[] count = {0};
    Callable<?> work =
        loops.equals("tuned")
            ? () -> products.tuned(count[0]++)
            : () -> products.scalar(count[0]++);
    return warmed(loops + subject, work);
  }
}
