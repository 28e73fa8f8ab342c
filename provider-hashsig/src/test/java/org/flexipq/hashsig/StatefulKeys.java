package org.flexipq.hashsig;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.hash.HashFunction;

/** Short ways to make and use the keys of XMSS and LMS. */
public final class StatefulKeys {
  public static final byte[] MESSAGE = "firmware".getBytes(US_ASCII);

  private StatefulKeys() {}

  public static StatefulKey generate(String set) throws GeneralSecurityException {
    return (StatefulKey) Registry.generateKeyPair(set).getPrivate();
  }

  /** Returns a copy whose counter is new, and stands at an index. */
  public static StatefulKey at(StatefulKey key, long index) throws StateException {
    StatefulKey copy = key.using(Counters.in(StateStore.inMemory()).withWarningAt(0));
    copy.adopt(index);
    return copy;
  }

  public static byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException {
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    return signer.sign(message);
  }

  public static boolean verifies(PublicKey key, byte[] message, byte[] signature)
      throws GeneralSecurityException {
    Signature verifier = Registry.getSignature(key.getAlgorithm());
    verifier.initVerify(key);
    return verifier.verify(message, signature);
  }

  public static byte[] sha256(byte[] bytes) {
    return HashFunction.SHA_256.newDigest(32).digest(bytes);
  }
}
