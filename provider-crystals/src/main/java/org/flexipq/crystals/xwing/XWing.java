package org.flexipq.crystals.xwing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.flexipq.crystals.mlkem.MlKemSet.ML_KEM_768;

import java.security.InvalidKeyException;
import javax.crypto.BadPaddingException;
import org.flexipq.api.KEM;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.curve.JdkX25519;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.keys.NamedKem;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.crystals.mlkem.MlKem;

/** The draft's Encapsulate and Decapsulate. M marks a value of ML-KEM, and X one of X25519. */
final class XWing extends NamedKem<XWingSet> {
  /** The draft draws it as a spacecraft, in two lines of three characters. */
  private static final byte[] LABEL = ("\\./" + "/^\\").getBytes(US_ASCII);

  /** The random bytes that ML-KEM takes. */
  private static final int M_SIZE = 32;

  private XWing(Scheme scheme) {
    super(scheme, XWingSet.class, M_SIZE + JdkX25519.SIZE);
  }

  static KEM create(Scheme scheme) {
    return new XWing(scheme);
  }

  @Override
  protected Encapsulated encaps(NamedPublicKey<XWingSet> key, byte[] eseed) {
    EncapsulationKey pk = (EncapsulationKey) key;
    byte[] m = Bytes.slice(eseed, 0, M_SIZE);
    byte[] ekX = Bytes.slice(eseed, M_SIZE, JdkX25519.SIZE);
    byte[] ctX = JdkX25519.multiplyBase(ekX);
    byte[] ssX = JdkX25519.multiply(ekX, pk.pkX);
    Encapsulated mlKem = MlKem.encaps(pk.pkM, m);
    Secret.wipe(m, ekX);
    return new Encapsulated(
        combineAndWipe(mlKem.secret(), ssX, ctX, pk.pkX), Bytes.concat(mlKem.encapsulation(), ctX));
  }

  /**
   * A point of small order makes ss_X zero for every key. No honest sender writes one, and age and
   * Bouncy Castle refuse it, so it is refused here too. Anyone can see that from the ciphertext.
   */
  @Override
  protected byte[] decaps(NamedPrivateKey<XWingSet> key, byte[] ct)
      throws BadPaddingException, InvalidKeyException {
    byte[] ctM = Bytes.slice(ct, 0, ML_KEM_768.outputSize());
    byte[] ctX = Bytes.slice(ct, ctM.length, JdkX25519.SIZE);
    if (JdkX25519.hasSmallOrder(ctX)) {
      throw refusal();
    }
    return key.withExpanded(
        DecapsulationKey.class,
        sk -> {
          byte[] ssM = MlKem.decaps(sk.skM(), ctM);
          byte[] ssX = JdkX25519.multiply(sk.skX(), ctX);
          return combineAndWipe(ssM, ssX, ctX, sk.publicKey().pkX);
        },
        InvalidKeyException::new);
  }

  /** The draft's Combiner. It hashes both points exactly as they were sent. */
  private static byte[] combineAndWipe(byte[] ssM, byte[] ssX, byte[] ctX, byte[] pkX) {
    byte[] ss = Sponge.sha3(SECRET_SIZE, ssM, ssX, ctX, pkX, LABEL);
    Secret.wipe(ssM, ssX);
    return ss;
  }
}
