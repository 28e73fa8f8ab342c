package org.flexipq.hashsig.sphincs;

import java.util.List;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.hash.HashFunction;
import org.jspecify.annotations.Nullable;

/** The three variants, which differ only in the hashes of seeds and of messages. */
record SphincsParameters(
    String name, @Nullable String treeDigestOid, String hash256, String hash512)
    implements ParameterSet {
  static final SphincsParameters SHA2 =
      new SphincsParameters("SPHINCS256-SHA2", "2.16.840.1.101.3.4.2.6", "SHA-512/256", "SHA-512");
  static final SphincsParameters SHA3 =
      new SphincsParameters("SPHINCS256-SHA3", "2.16.840.1.101.3.4.2.8", "SHA3-256", "SHA3-512");
  static final SphincsParameters BLAKE =
      new SphincsParameters("SPHINCS256-BLAKE", null, "BLAKE-256", "BLAKE-512");
  static final List<SphincsParameters> ALL = List.of(SHA2, SHA3, BLAKE);

  static final int N = 32;
  static final int LAYERS = 12;
  static final int TREE_HEIGHT = 5;
  static final int MASKS_SIZE = 32 * N;
  static final int PUBLIC_KEY_SIZE = MASKS_SIZE + N;
  static final int PRIVATE_KEY_SIZE = N + MASKS_SIZE + N;
  static final int SIGNATURE_SIZE = 41_000;

  MessageDigest newHash256() {
    return equals(BLAKE) ? new Blake(32) : HashFunction.ofJdk(hash256, 128);
  }

  MessageDigest newHash512() {
    return equals(BLAKE) ? new Blake(64) : HashFunction.ofJdk(hash512, 256);
  }

  @Override
  public SecurityLabel label() {
    return new SecurityLabel(256, SecurityLabel.Status.RESEARCH);
  }

  @Override
  public int publicKeySize() {
    return PUBLIC_KEY_SIZE;
  }

  @Override
  public int outputSize() {
    return SIGNATURE_SIZE;
  }

  @Override
  public String toString() {
    return name;
  }
}
