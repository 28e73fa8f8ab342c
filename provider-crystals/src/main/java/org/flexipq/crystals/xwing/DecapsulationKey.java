package org.flexipq.crystals.xwing;

import static org.flexipq.crystals.mlkem.MlKemSet.ML_KEM_768;

import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.curve.JdkX25519;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.keys.Expansion;
import org.flexipq.crystals.keys.ExpandedKey;
import org.flexipq.crystals.mlkem.MlKemSet;

/** What the private key expands to. The draft forbids storing it, so it has no encoding. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record DecapsulationKey(ExpandedKey<MlKemSet> skM, byte[] skX, EncapsulationKey publicKey)
    implements Expansion<XWingSet> {

  /** The draft's expandDecapsulationKey: d || z || sk_X = SHAKE256(sk). */
  static DecapsulationKey expand(byte[] sk) {
    int seedSize = ML_KEM_768.seedSize();
    byte[] expanded = Sponge.shake256(seedSize + JdkX25519.SIZE, sk);
    byte[] seedM = Bytes.slice(expanded, 0, seedSize);
    byte[] skX = Bytes.slice(expanded, seedSize, JdkX25519.SIZE);
    ExpandedKey<MlKemSet> skM = ML_KEM_768.expand(seedM);
    Secret.wipe(expanded, seedM);
    return new DecapsulationKey(
        skM, skX, new EncapsulationKey(skM.publicKey(), JdkX25519.multiplyBase(skX)));
  }

  @Override
  public void wipe() {
    skM.wipe();
    Secret.wipe(skX);
  }
}
