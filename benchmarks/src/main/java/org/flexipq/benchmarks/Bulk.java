package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.Security;
import java.util.concurrent.Callable;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.jca.FlexiPQProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One MiB through the JCA, with FlexiPQ and with the provider that sets the bar. */
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Bulk extends Timed {
  private static final SecretKey KEY = new SecretKeySpec(new byte[32], "AES");

  final byte[] input = new byte[1 << 20];
  Callable<byte[]> work;

  @Benchmark
  public byte[] run() throws Exception {
    return work.call();
  }

  /** Hashing and GCM, beside the JDK's own. */
  public static class BesideJdk extends Bulk {
    @Param({"SHA-256", "SHA-512", "SHA3-256", "SHAKE256", "HmacSHA256", "AES/GCM/NoPadding"})
    public String algorithm;

    @Param({"JDK", "FlexiPQ"})
    public String subject;

    @Setup
    public void setUp() throws GeneralSecurityException {
      boolean ours = subject.equals("FlexiPQ");
      Provider provider =
          ours
              ? new FlexiPQProvider()
              : Security.getProvider(algorithm.startsWith("SHA") ? "SUN" : "SunJCE");
      if (algorithm.startsWith("SHA")) {
        // JDK 17 has no SHAKE. SHA3-256 runs the same permutation at the same rate.
        var digest =
            java.security.MessageDigest.getInstance(
                ours ? algorithm : algorithm.replace("SHAKE", "SHA3-"), provider);
        work = () -> digest.digest(input);
      } else if (algorithm.startsWith("Hmac")) {
        var mac = javax.crypto.Mac.getInstance(algorithm, provider);
        mac.init(KEY);
        work = () -> mac.doFinal(input);
      } else {
        var cipher = javax.crypto.Cipher.getInstance(algorithm, provider);
        work =
            () -> {
              cipher.init(javax.crypto.Cipher.ENCRYPT_MODE, KEY);
              return inPieces(cipher);
            };
      }
    }
  }

  /** The block modes of AES-256, beside Bouncy Castle's. */
  public static class Modes extends Bulk {
    @Param({"ECB", "CBC", "CBC-decrypt", "CFB", "CFB-decrypt", "OFB", "CTR"})
    public String mode;

    @Param({"BouncyCastle", "FlexiPQ"})
    public String subject;

    @Setup
    public void setUp() throws GeneralSecurityException {
      Provider provider =
          subject.equals("FlexiPQ") ? new FlexiPQProvider() : new BouncyCastleProvider();
      var cipher =
          javax.crypto.Cipher.getInstance("AES/" + mode.substring(0, 3) + "/NoPadding", provider);
      int operation =
          mode.endsWith("decrypt")
              ? javax.crypto.Cipher.DECRYPT_MODE
              : javax.crypto.Cipher.ENCRYPT_MODE;
      cipher.init(operation, KEY, mode.equals("ECB") ? null : new IvParameterSpec(new byte[16]));
      work = () -> inPieces(cipher);
    }
  }

  /** Takes 16 KiB at a time, as streams and TLS do. */
  final byte[] inPieces(javax.crypto.Cipher cipher) throws GeneralSecurityException {
    int piece = 1 << 14;
    byte[] output = new byte[2 * piece];
    for (int offset = 0; offset < input.length; offset += piece) {
      cipher.update(input, offset, piece, output);
    }
    return cipher.doFinal();
  }
}
