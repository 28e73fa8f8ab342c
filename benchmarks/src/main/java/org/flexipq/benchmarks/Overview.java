package org.flexipq.benchmarks;

import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Param;

/** Figures for choosing a scheme, and for how they grow. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Overview extends Shared {
  /** Each algorithm's default set. The runner fills in all that the Registry has. */
  public static class Defaults extends Overview {
    @Param({"keygen", "make", "check"})
    public String operation;

    @Param("XMSS")
    public String registered;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed(Operations.defaultSet(registered).name(), operation);
    }
  }

  /** The JDK's own schemes. The runner fills in all that this JDK has. */
  public static class OfTheJdk extends Overview {
    @Param("RSA")
    public String jdk;

    @Param({"keygen", "make", "check"})
    public String operation;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed(jdk + operation, Jdk.task(jdk, operation));
    }
  }

  /** Signing ten times the message. */
  public static class MessageSizes extends Overview {
    @Param({"XMSS-SHA2_10_256", "SPHINCS256-SHA2", "Stern-L1", "Picnic-L1-FS"})
    public String set;

    @Param({"100000", "1000000"})
    public int subject;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed(set.substring(0, 3) + "sign", new Operations(set, subject).task("sign"));
    }
  }

  /** Eight times the leaves, which is as near to ten as a tree comes. */
  public static class TreeSizes extends Overview {
    @Param({"keygen", "sign", "verify"})
    public String operation;

    @Param({"XMSS-SHA2_8_256", "XMSS-SHA2_11_256"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return warmed(subject, operation);
    }
  }

  /**
   * The hashing that an operation cannot avoid, as one stream through the JDK's SHA-256 or
   * SHA3-256.
   */
  public static class Floors extends Overview {
    /** The set, the operation, the hash, and its blocks, with saved midstates. */
    @Param({
      "XMSS-SHA2_10_256:keygen:SHA-256:4600000", "XMSS-SHA2_10_256:sign:SHA-256:2080",
          "XMSS-SHA2_10_256:verify:SHA-256:2480",
      "XMSS-SHAKE256_10_256:keygen:SHA3-256:3400000", "Stern-L1:sign:SHA3-256:8300",
          "Picnic-L1-FS:sign:SHA3-256:2900"
    })
    public String work;

    @Param({"hashes", "FlexiPQ"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      String[] parts = work.split(":", -1);
      if (subject.equals("FlexiPQ")) {
        return warmed(parts[0], parts[1]);
      }
      var digest = java.security.MessageDigest.getInstance(parts[2]);
      byte[] twentyBlocks = new byte[20 * (parts[2].equals("SHA-256") ? 64 : 136)];
      int count = Integer.parseInt(parts[3]) / 20;
      return () -> {
        for (int i = 0; i < count; i++) {
          digest.update(twentyBlocks);
        }
        return digest.digest();
      };
    }
  }
}
