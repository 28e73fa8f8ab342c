package org.flexipq.crystals.xwing;

import static org.flexipq.crystals.mlkem.MlKemSet.ML_KEM_768;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.curve.JdkX25519;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.crystals.mlkem.MlKemSet;

/** The public key, pk = pk_M || pk_X. */
final class EncapsulationKey extends NamedPublicKey<XWingSet> {
  @Serial private static final long serialVersionUID = 1;

  final NamedPublicKey<MlKemSet> pkM;
  final byte[] pkX;

  EncapsulationKey(NamedPublicKey<MlKemSet> pkM, byte[] pkX) {
    super(XWingSet.INSTANCE, Bytes.concat(pkM.raw(), pkX));
    this.pkM = pkM;
    this.pkX = pkX;
  }

  /** Checks both halves of a key that has the right length. */
  static EncapsulationKey decode(byte[] pk) throws InvalidKeySpecException {
    int border = ML_KEM_768.publicKeySize();
    byte[] pkX = Bytes.slice(pk, border, JdkX25519.SIZE);
    if (JdkX25519.hasSmallOrder(pkX)) {
      throw new InvalidKeySpecException("its X25519 point has a small order, and hides nothing");
    }
    return new EncapsulationKey(ML_KEM_768.publicKey(Bytes.slice(pk, 0, border)), pkX);
  }
}
