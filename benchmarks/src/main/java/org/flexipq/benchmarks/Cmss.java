package org.flexipq.benchmarks;

import java.security.DigestException;
import java.security.GeneralSecurityException;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The default CMSS set. It has no living peer, so the baseline is the JDK's SHA-256 on the calls
 * that each operation cannot avoid, and nothing else.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Cmss extends Timed {
  private static final int N = 32;
  private static final int CHAINS = 133;
  private static final int STEPS = 3;
  private static final int HEIGHT = 10;

  final byte[] message = new byte[N];
  private final byte[] buffer = new byte[CHAINS * N];
  private java.security.MessageDigest sha256;
  Contender ours;

  @Setup
  public void setUp() throws GeneralSecurityException {
    System.setProperty("flexipq.threads", "1");
    sha256 = java.security.MessageDigest.getInstance("SHA-256");
    ours = new FlexiPqContender("CMSS-SHA256-w2-2x10", Counters.in(StateStore.inMemory()));
    ours.generateKeys();
  }

  /** Hashes {@code count} messages of one length, none of which waits for another. */
  final void hash(int count, int length) throws DigestException {
    for (int i = 0; i < count; i++) {
      int offset = length > 2 * N ? 0 : i % 64 * 2 * N;
      sha256.update(buffer, offset, length);
      sha256.digest(buffer, offset, N);
    }
  }

  /** A seed, its secrets and their chains; the leaf; and one node above. */
  final void hashLeaf() throws DigestException {
    hash(1 + CHAINS + CHAINS * STEPS, N);
    hash(1, CHAINS * N);
    hash(1, 2 * N);
  }

  /** Both trees. */
  public static class Keygen extends Cmss {
    @Param({"hashes", "FlexiPQ"})
    public String subject;

    @Benchmark
    public void run() throws GeneralSecurityException {
      if (subject.equals("FlexiPQ")) {
        ours.generateKeys();
        return;
      }
      for (int leaf = 0; leaf < 2 << HEIGHT; leaf++) {
        hashLeaf();
      }
    }
  }

  /** A one-time signature, and one leaf of the next subtree. */
  public static class Sign extends Cmss {
    @Param({"hashes", "FlexiPQ", "RSA-2048"})
    public String subject;

    private java.security.Signature rsa;

    @Setup
    public void makeRsaKey() throws GeneralSecurityException {
      var generator = java.security.KeyPairGenerator.getInstance("RSA");
      generator.initialize(2048);
      rsa = java.security.Signature.getInstance("SHA256withRSA");
      rsa.initSign(generator.generateKeyPair().getPrivate());
    }

    @Benchmark
    public byte[] run() throws GeneralSecurityException {
      if (subject.equals("hashes")) {
        hash(2 + CHAINS + CHAINS * STEPS / 2, N);
        hashLeaf();
        return message;
      }
      return subject.equals("FlexiPQ") ? ours.sign(message) : rsa.sign();
    }
  }

  /** Half of each chain, a leaf and a path, in both layers. */
  public static class Verify extends Cmss {
    @Param({"hashes", "FlexiPQ"})
    public String subject;

    private final List<byte[]> signatures = new ArrayList<>();
    private int next;

    @Benchmark
    public void run() throws GeneralSecurityException {
      if (subject.equals("hashes")) {
        hash(2 + CHAINS * STEPS, N);
        hash(2, CHAINS * N);
        hash(2 * HEIGHT, 2 * N);
        return;
      }
      next = (next + 1) % 64;
      while (signatures.size() <= next) {
        message[0] = (byte) signatures.size();
        signatures.add(ours.sign(message));
      }
      message[0] = (byte) next;
      if (!ours.verify(message, signatures.get(next))) {
        throw new SignatureException("a good signature was refused");
      }
    }
  }
}
