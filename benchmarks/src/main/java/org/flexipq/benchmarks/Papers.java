package org.flexipq.benchmarks;

import java.util.concurrent.Callable;
import org.flexipq.mceliece.McElieceOptions;
import org.openjdk.jmh.annotations.Param;

/**
 * The papers' tables of sets. {@link Multiplications}, {@link NewHope} and {@link Proofs} have
 * their others.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Papers extends Shared {
  /** Döring's tables 3.2 and 3.4, for 2^20 signatures. */
  public static class CmssSets extends Papers {
    @Param({"SHA1", "SHA256"})
    public String hash;

    @Param({"keygen", "sign", "verify"})
    public String operation;

    @Param({"w1", "w2", "w3", "w4"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed(
          hash + operation, Operations.of("CMSS-" + hash + "-" + subject + "-2x10", operation));
    }
  }

  /** Döring's table 4.2. */
  public static class NtruSets extends Papers {
    @Param({"keygen", "encrypt", "decrypt"})
    public String operation;

    @Param({
      "251ep6", "347ep2", "397ep1", "491ep1", "587ep1", "787ep1", "251ep7", "347ep3", "397ep2",
      "491ep2", "587ep2", "787ep2"
    })
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed("BIN-ees" + subject, operation);
    }
  }

  /** Döring's table 5.2, with both decoders. */
  public static class McElieceSets extends Papers {
    @Param({"keygen", "encrypt", "decrypt", "Patterson"})
    public String operation;

    @Param({"m11-t25", "m11-t50", "m11-t70", "m12-t38", "m12-t48"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      var options =
          operation.equals("Patterson")
              ? McElieceOptions.DEFAULT.withDecoding(McElieceOptions.Decoding.PATTERSON)
              : null;
      return warmed(
          "McE" + operation, new Operations("McEliece-" + subject, 32).task(operation, options, 1));
    }
  }

  /** El Yousfi Alaoui and others' tables, with their message of 1 kB. */
  public static class SternVeronCve extends Papers {
    @Param({"sign", "verify", "identify"})
    public String operation;

    @Param({"Stern", "Veron", "CVE"})
    public String scheme;

    @Param({"paper", "paper-qc", "paper-qd", "paper-rfsb", "paper-qc-rfsb", "paper-qd-rfsb"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed(
          scheme + operation, new Operations(scheme + "-" + subject, 1000).task(operation));
    }
  }

  /** Kagermeier's tables 5.3 and 5.5: signing with BDS traversal, by h, d, w and k. */
  public static class XmssShapes extends Papers {
    /**
     * The end of a set's name, and k. The trees of 6/2 have height 3, where every k keeps all
     * levels and so does the same work. They are timed with one k only.
     */
    @Param({
      "6/2_256:4",
      "6/2_256-w4:4",
      "20/5_256:2",
      "20/5_256:4",
      "20/5_256-w4:2",
      "20/5_256-w4:4"
    })
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      String[] parts = subject.split(":", -1);
      Operations operations = new Operations("XMSSMT-SHA2_" + parts[0], 32);
      return warmed("BDS", operations.withTraversal(Integer.parseInt(parts[1])).task("sign"));
    }
  }
}
