package org.flexipq.benchmarks;

import static java.util.Objects.requireNonNull;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The three steps of an exchange, beside Bouncy Castle's NewHope and {@link Bcns}. A private key
 * serves once, so the last step takes a batch of exchanges that was made outside the timing.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class NewHope extends Timed {
  private static final int BATCH = 32;

  /** Each step returns the next one. */
  interface Offer {
    Callable<byte[]> respond() throws Exception;
  }

  @Param({"BouncyCastle", "FlexiPQ", "BCNS"})
  public String subject;

  private final SecureRandom random = new SecureRandom();
  private Callable<Offer> initiator;
  private Offer offer;

  /** Exchanges that lack their last step. */
  @State(Scope.Thread)
  public static class Answered {
    private final List<Callable<byte[]>> lastSteps = new ArrayList<>();

    @Setup(Level.Invocation)
    public void setUp(NewHope benchmark) throws Exception {
      lastSteps.clear();
      while (lastSteps.size() < BATCH) {
        lastSteps.add(benchmark.keygen().respond());
      }
    }
  }

  @Setup
  public void setUp() throws Exception {
    initiator =
        switch (subject) {
          case "FlexiPQ" -> ours(random);
          case "BCNS" -> this::bcns;
          default -> BouncyCastleNewHope.initiator(random);
        };
    offer = keygen();
  }

  @Benchmark
  public Offer keygen() throws Exception {
    return initiator.call();
  }

  @Benchmark
  public Object respond() throws Exception {
    return offer.respond();
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public int finish(Answered answered) throws Exception {
    int sum = 0;
    for (Callable<byte[]> lastStep : answered.lastSteps) {
      sum += lastStep.call()[0];
    }
    return sum;
  }

  static Callable<Offer> ours(SecureRandom random) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("NewHope");
    KeyAgreement agreement = Registry.getKeyAgreement("NewHope");
    return () -> {
      KeyPair keys = generator.genKeyPair();
      return () -> {
        agreement.init(null, random);
        PublicKey reply = requireNonNull(agreement.doPhase(keys.getPublic(), true));
        return () -> {
          agreement.init(keys.getPrivate(), random);
          agreement.doPhase(reply, true);
          return agreement.generateSecret();
        };
      };
    };
  }

  private Offer bcns() throws GeneralSecurityException {
    Bcns server = new Bcns(random);
    return () -> {
      Bcns.Reply reply = new Bcns(random).respond(server);
      return () -> server.finish(reply).toByteArray();
    };
  }
}
