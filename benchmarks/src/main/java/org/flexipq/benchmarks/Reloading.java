package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.concurrent.TimeUnit;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.StatefulKey;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Signing with a key object that is kept, and with one that is decoded for each signature, as a
 * server may do. The subject {@code uncached} decodes it too, with the cache of trees turned off.
 */
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 2, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Reloading extends Timed {
  @Param({
    "XMSS-SHA2_10_256",
    "XMSSMT-SHA2_20/2_256",
    "LMS-SHA256_M32-H10W4",
    "HSS-SHA256_M32-H10W4-H10W4",
    "CMSS-SHA256-w2-2x10"
  })
  public String reloaded;

  @Param({"kept", "reloaded"})
  public String subject;

  private final byte[] message = new byte[32];
  private PrivateKey kept;
  private PKCS8EncodedKeySpec encoded;
  private KeyFactory factory;
  private Signature engine;

  @Setup
  public void setUp() throws GeneralSecurityException {
    System.setProperty("java.util.logging.SimpleFormatter.format", ""); // Keys run out on purpose.
    if (subject.equals("uncached")) {
      System.setProperty("flexipq.treeCache", "0");
    }
    generate();
    factory = Registry.getKeyFactory(kept.getAlgorithm());
    engine = Registry.getSignature(kept.getAlgorithm());
  }

  @Setup(Level.Invocation)
  public void renewKey() throws GeneralSecurityException {
    if (kept instanceof StatefulKey stateful && stateful.signaturesLeft() == 0) {
      generate();
    }
  }

  @Benchmark
  public byte[] run() throws GeneralSecurityException {
    message[0]++;
    engine.initSign(subject.equals("kept") ? kept : factory.generatePrivate(encoded));
    return engine.sign(message);
  }

  private void generate() throws GeneralSecurityException {
    kept = Registry.generateKeyPair(reloaded).getPrivate();
    encoded = new PKCS8EncodedKeySpec(kept.getEncoded());
  }
}
