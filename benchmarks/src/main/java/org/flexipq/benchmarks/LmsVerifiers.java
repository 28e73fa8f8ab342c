package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.jca.FlexiPQProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** LMS verification through the JCA, beside the JDK's own verifier where the JDK has one. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class LmsVerifiers extends Timed {
  private static final String ALGORITHM = "HSS/LMS";

  @Param({"LMS-SHA256_M32-H10W4", "LMS-SHA256_M32-H10W8"})
  public String lms;

  /** A provider's name. The runner fills in all that this JDK has. */
  @Param("FlexiPQ")
  public String verifier;

  private final byte[] message = new byte[32];

  /** The cost depends on the digest, so many signatures take turns. */
  private final byte[][] signatures = new byte[256][];

  private Signature engine;
  private PublicKey key;
  private int next;

  static List<String> available() {
    boolean jdkHasOne = Security.getProvider("SUN").getService("Signature", ALGORITHM) != null;
    return jdkHasOne ? List.of("SUN", "FlexiPQ") : List.of("FlexiPQ");
  }

  @Setup
  public void setUp() throws GeneralSecurityException {
    FlexiPqContender signer = new FlexiPqContender(lms, Counters.in(StateStore.inMemory()));
    signer.generateKeys();
    for (int i = 0; i < signatures.length; i++) {
      signatures[i] = signer.sign(message);
    }
    Provider provider =
        verifier.equals("FlexiPQ") ? new FlexiPQProvider() : Security.getProvider(verifier);
    engine = Signature.getInstance(ALGORITHM, provider);
    key =
        KeyFactory.getInstance(ALGORITHM, provider)
            .generatePublic(new X509EncodedKeySpec(signer.keys().getPublic().getEncoded()));
  }

  @Benchmark
  public void run() throws GeneralSecurityException {
    next = (next + 1) % signatures.length;
    engine.initVerify(key);
    engine.update(message);
    if (!engine.verify(signatures[next])) {
      throw new SignatureException("a good signature was refused");
    }
  }
}
