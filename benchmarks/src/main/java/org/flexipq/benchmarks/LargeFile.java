package org.flexipq.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Signing and verifying a sparse file of 4 GiB in a 64 MiB heap, beside hashing it with the JDK.
 * The journal needs the file's SHA-256 too, which a second thread computes.
 */
@Fork(value = 1, jvmArgsAppend = "-Xmx64m")
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class LargeFile extends Timed {
  @Param({"SHA-256", "sign", "sign+journal", "verify"})
  public String subject;

  @Param("4096")
  public long mebibytes;

  private Path file;
  private Signature signer;
  private Signature verifier;
  private byte[] signature;

  @Setup
  public void setUp() throws GeneralSecurityException, IOException {
    file = Files.createTempFile("flexipq", ".bin");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(mebibytes << 20);
    }
    Counters counters = Counters.in(StateStore.inMemory());
    var ours =
        new FlexiPqContender(
            "XMSS-SHA2_10_256", subject.equals("sign+journal") ? counters.withJournal() : counters);
    ours.generateKeys();
    signer = Registry.getSignature("XMSS");
    signer.initSign(ours.keys().getPrivate());
    signature = signer.sign(file);
    verifier = Registry.getSignature("XMSS");
    verifier.initVerify(ours.keys().getPublic());
  }

  @TearDown
  public void tearDown() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  public Object run() throws GeneralSecurityException, IOException {
    return switch (subject) {
      case "sign", "sign+journal" -> signer.sign(file);
      case "verify" -> verifier.verify(file, signature);
      default -> hash();
    };
  }

  private byte[] hash() throws GeneralSecurityException, IOException {
    var digest = java.security.MessageDigest.getInstance("SHA-256");
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = Files.newInputStream(file)) {
      for (int read; (read = in.read(buffer)) >= 0; ) {
        digest.update(buffer, 0, read);
      }
    }
    return digest.digest();
  }
}
