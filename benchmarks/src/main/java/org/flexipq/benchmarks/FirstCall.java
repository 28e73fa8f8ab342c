package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import org.flexipq.hashsig.xmss.XmssHash;
import org.flexipq.hashsig.xmss.XmssParameters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** A new JVM generates a key, and does each of its two operations once. */
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(2)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FirstCall extends Timed {
  @Param({
    "XMSS-SHA2_10_256",
    "SPHINCS256-SHA2",
    "BC-EES1087EP2",
    "NewHope-1024",
    "McEliece-m12-t64",
    "Picnic-L1-FS",
    "Picnic-L5-FS"
  })
  public String set;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  @Benchmark
  public Object run() throws Exception {
    if (subject.equals("FlexiPQ")) {
      return set.startsWith("NewHope")
          ? NewHope.ours(new SecureRandom()).call().respond().call()
          : new Operations(set, 32).task("check", null, 1).call();
    }
    return switch (set.substring(0, 2)) {
      case "XM" -> once(new BouncyCastleXmss(XmssParameters.xmss(XmssHash.SHA2_256, 10)));
      case "SP" -> once(new BouncyCastleSphincs());
      case "Ne" -> BouncyCastleNewHope.initiator(new SecureRandom()).call().respond().call();
      case "BC" -> OldPeer.task("BouncyCastleNtru", set, "decrypt").call();
      case "Mc" -> OldPeer.task("BouncyCastleMcEliece", set, "decrypt").call();
      default -> OldPeer.task("BouncyCastlePicnic", set, "verify").call();
    };
  }

  private static boolean once(Contender contender) throws GeneralSecurityException {
    contender.generateKeys();
    return contender.verify(new byte[32], contender.sign(new byte[32]));
  }
}
