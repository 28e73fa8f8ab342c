package org.flexipq.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** What durable counters cost, and what a second thread on one key gains. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Signing extends Timed {
  static final int SIGNATURES = 1024;

  @Param({"XMSS-SHA2_10_256", "XMSSMT-SHA2_20/2_256"})
  public String set;

  private Path directory;
  private FlexiPqContender ours;

  /**
   * Takes "memory", "file" or "jdbc", and after a "+" the largest block. The database is at the URL
   * in the variable FLEXIPQ_TEST_JDBC.
   */
  final void choose(String store) throws GeneralSecurityException, IOException {
    System.setProperty("flexipq.threads", "1");
    directory = Files.createTempDirectory("flexipq");
    String[] parts = store.split("\\+", 2);
    String location =
        switch (parts[0]) {
          case "file" -> directory.toString();
          case "jdbc" -> requireNonNull(System.getenv("FLEXIPQ_TEST_JDBC"), "FLEXIPQ_TEST_JDBC");
          default -> "memory";
        };
    int block = parts.length == 2 ? Integer.parseInt(parts[1]) : 1;
    ours = new FlexiPqContender(set, Counters.at(location).withBlocksUpTo(block));
    ours.generateKeys();
  }

  @Setup(Level.Invocation)
  public void renewKey() throws GeneralSecurityException {
    if (ours.signaturesLeft() < SIGNATURES) {
      ours.generateKeys();
    }
  }

  @TearDown
  public void tearDown() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(directory);
  }

  final void sign(int count) {
    try {
      PrivateKey key = ours.keys().getPrivate();
      Signature signer = Registry.getSignature(key.getAlgorithm());
      signer.initSign(key);
      for (int i = 0; i < count; i++) {
        signer.sign(new byte[32]);
      }
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** One thread, with each store. */
  public static class Stores extends Signing {
    @Param({"memory", "file", "file+1024"})
    public String subject;

    @Setup
    public void setUp() throws GeneralSecurityException, IOException {
      choose(subject);
    }

    @Benchmark
    @OperationsPerInvocation(SIGNATURES)
    public void run() {
      sign(SIGNATURES);
    }
  }

  /** One key in the file store, with blocks, on one thread and on two. */
  public static class Threads extends Signing {
    @Param({"1", "2"})
    public int subject;

    @Setup
    public void setUp() throws GeneralSecurityException, IOException {
      choose("file+1024");
    }

    @Benchmark
    @OperationsPerInvocation(SIGNATURES)
    public void run() {
      AtomicInteger left = new AtomicInteger(SIGNATURES);
      Runnable signer =
          () -> {
            while (left.addAndGet(-16) >= 0) {
              sign(16);
            }
          };
      Stream.generate(() -> CompletableFuture.runAsync(signer, work -> new Thread(work).start()))
          .limit(subject)
          .toList()
          .forEach(CompletableFuture::join);
    }
  }
}
