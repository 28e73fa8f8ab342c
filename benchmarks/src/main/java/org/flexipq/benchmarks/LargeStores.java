package org.flexipq.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.zip.CRC32C;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StatefulKey;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Signing beside a long journal, and the verbs {@code log} and {@code status} on large stores. */
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class LargeStores extends Timed {
  private static final byte[] MESSAGE = new byte[32];

  @Param("file")
  public String store;

  private ScratchStore scratch;
  private FlexiPqContender ours;

  final void open(String set, boolean withJournal)
      throws GeneralSecurityException, IOException, SQLException {
    scratch = ScratchStore.of(store);
    Counters counters = Counters.at(scratch.location());
    ours = new FlexiPqContender(set, withJournal ? counters.withJournal() : counters);
  }

  @TearDown
  public void tearDown() throws IOException, SQLException {
    scratch.close();
  }

  /** Makes a key that has signed once, and returns it. */
  final StatefulKey addKey() throws GeneralSecurityException {
    ours.generateKeys();
    sign();
    return (StatefulKey) ours.keys().getPrivate();
  }

  final void sign() throws GeneralSecurityException {
    ours.sign(MESSAGE);
  }

  /** Adds entries for the indices from 1 to below the count, in bulk, and spends those indices. */
  final void lengthenJournal(StatefulKey key, int count)
      throws GeneralSecurityException, IOException, SQLException {
    if (scratch.isDatabase()) {
      ScratchStore.execute(
          scratch.location(),
          """
          INSERT INTO flexipq_journal (fingerprint, time, host, user_name, kind, key_index, sha256,
                                       name, spent_from, after_move)
          SELECT fingerprint, time, host, user_name, kind, i, sha256, 'image-' || i || '.bin', 0, ''
            FROM flexipq_journal, generate_series(1, %s) i; CHECKPOINT
          """
              .formatted(count - 1));
    } else {
      Path journal = Path.of(scratch.location(), key.fingerprint() + ".journal");
      try (Writer out = Files.newBufferedWriter(journal, StandardOpenOption.APPEND)) {
        for (int index = 1; index < count; index++) {
          out.write(lineOf(key.fingerprint(), index));
        }
      }
    }
    key.adopt(count);
  }

  /** Returns a journal's line, as {@code docs/reference/formats.md} gives it. */
  private static String lineOf(String fingerprint, int index) {
    String body =
        "#%1$s\t2027-01-01T12:00:00.001Z\thost\tuser\tsigned\t%2$s\t%2$064x\timage-%2$s.bin\t0-%2$s\t\t"
            .formatted(index + 1, index);
    CRC32C checksum = new CRC32C();
    checksum.update((fingerprint + body).getBytes(US_ASCII));
    return body + "%08x\n".formatted(checksum.getValue());
  }

  final void runVerb(String verb) throws IOException, InterruptedException {
    ProcessBuilder command = PackagedCommand.flexipq(verb, "--json");
    command.environment().put("FLEXIPQ_STATE", scratch.location());
    PackagedCommand.run(command);
  }

  /** Signs one index at a time, with the journal off, or on and with so many entries. */
  @Measurement(iterations = 6, time = 1)
  public static class Sign extends LargeStores {
    /** The signatures of one bottom tree, so that each invocation has the same tree work. */
    private static final int SIGNATURES = 1024;

    @Param({"off", "1", "1000000"})
    public String subject;

    @Setup
    public void setUp() throws GeneralSecurityException, IOException, SQLException {
      boolean isOn = !subject.equals("off");
      open("XMSSMT-SHA2_40/4_256", isOn);
      StatefulKey key = addKey();
      if (isOn) {
        lengthenJournal(key, Integer.parseInt(subject));
      }
    }

    @Benchmark
    @OperationsPerInvocation(SIGNATURES)
    public void run() throws GeneralSecurityException {
      for (int i = 0; i < SIGNATURES; i++) {
        sign();
      }
    }
  }

  /** Runs {@code log --json} in a heap of 64 MiB. */
  public static class Log extends LargeStores {
    @Param({"1", "100000", "1000000"})
    public int entries;

    @Setup
    public void setUp() throws GeneralSecurityException, IOException, SQLException {
      open("XMSSMT-SHA2_20/4_256", true);
      lengthenJournal(addKey(), entries);
    }

    @Benchmark
    public void run() throws IOException, InterruptedException {
      runVerb("log");
    }
  }

  /** Runs {@code status --json} in a heap of 64 MiB. Each key has a journal. */
  public static class Status extends LargeStores {
    @Param({"1", "1000", "10000"})
    public int keys;

    @Setup
    public void setUp() throws GeneralSecurityException, IOException, SQLException {
      open("LMS-SHA256_M24-H5W1", true);
      for (int i = 0; i < keys; i++) {
        addKey();
      }
    }

    @Benchmark
    public void run() throws IOException, InterruptedException {
      runVerb("status");
    }
  }
}
