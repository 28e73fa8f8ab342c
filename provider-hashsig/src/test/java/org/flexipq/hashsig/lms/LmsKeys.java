package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.SignatureFormSpec;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;

/** Short ways to make LMS keys from seeds, and to use the bare form. */
final class LmsKeys {
  private LmsKeys() {}

  static HssParameters set(String name) {
    return (HssParameters) HssParameters.named(name);
  }

  /** Returns the set whose levels are written as in "6/3 5/4": lmsType and otsType, top first. */
  static HssParameters setOfTypes(String types) throws GeneralSecurityException {
    List<LmsParameters> levels = new ArrayList<>();
    for (String level : types.split(" ", -1)) {
      String[] pair = level.split("/", -1);
      levels.add(LmsParameters.ofTypes(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])));
    }
    return new HssParameters(levels);
  }

  static byte[] identifier() {
    return Samples.bytes(LmsParameters.IDENTIFIER_SIZE, 1);
  }

  static byte[] seed(HssParameters set) {
    return Samples.bytes(set.top().n(), 2);
  }

  /** Returns the same key for the same set. It has no counter. */
  static StatefulKey seeded(String name) {
    return fromSeed(set(name), identifier(), seed(set(name)));
  }

  static StatefulKey fromSeed(HssParameters set, byte[] identifier, byte[] seed) {
    return HssPrivateKey.generate(new HssForest(set, identifier, seed), Progress.NONE);
  }

  static boolean verifiesBare(PublicKey key, byte[] message, byte[] signature)
      throws GeneralSecurityException {
    Signature verifier = Registry.getSignature("LMS");
    verifier.setParameter(SignatureFormSpec.BARE);
    verifier.initVerify(key);
    return verifier.verify(message, signature);
  }

  /** Returns a copy with a big-endian number of 4 bytes replaced. */
  static byte[] withInt(byte[] bytes, int offset, int number) {
    return ByteBuffer.wrap(bytes.clone()).putInt(offset, number).array();
  }
}
