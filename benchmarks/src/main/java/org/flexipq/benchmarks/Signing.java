package org.flexipq.benchmarks;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.sql.SQLException;
import java.util.List;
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

  private ScratchStore store;
  private FlexiPqContender ours;

  /**
   * Takes the kind of a {@link ScratchStore}, and after each "+" the largest block, or "journal".
   */
  final void choose(String subject) throws GeneralSecurityException, IOException, SQLException {
    System.setProperty("flexipq.threads", "1");
    List<String> parts = List.of(subject.split("\\+"));
    store = ScratchStore.of(parts.get(0));
    Counters counters = Counters.at(store.location());
    for (String option : parts.subList(1, parts.size())) {
      counters =
          option.equals("journal")
              ? counters.withJournal()
              : counters.withBlocksUpTo(Integer.parseInt(option));
    }
    ours = new FlexiPqContender(set, counters);
    ours.generateKeys();
  }

  @Setup(Level.Invocation)
  public void renewKey() throws GeneralSecurityException {
    if (ours.signaturesLeft() < SIGNATURES) {
      ours.generateKeys();
    }
  }

  @TearDown
  public void tearDown() throws IOException, SQLException {
    store.close();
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
    @Param({"memory", "file", "file+journal", "file+1024", "file+1024+journal"})
    public String subject;

    @Setup
    public void setUp() throws GeneralSecurityException, IOException, SQLException {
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
    public void setUp() throws GeneralSecurityException, IOException, SQLException {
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
