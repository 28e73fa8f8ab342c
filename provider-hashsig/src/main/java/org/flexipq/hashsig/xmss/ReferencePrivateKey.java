package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.hash.Words;

/**
 * Reads the private keys of xmss-reference, the implementation that accompanies RFC 8391:
 *
 * <pre>id (4) || next index || SK_SEED || SK_PRF || root || PUB_SEED || traversal state</pre>
 *
 * <p>The index is as long as in a signature. The traversal state is optional, and is ignored. The
 * reference's own programs write the public key, {@code id || root || PUB_SEED}, before all this.
 *
 * <p>The ids of XMSS and XMSS^MT overlap, so the caller has to name the set.
 */
final class ReferencePrivateKey {
  /**
   * The key does not record its derivation. The reference has used the first since 2020, and a tall
   * key, which is not checked on loading, is taken to have that one.
   */
  private static final List<XmssDerivation> DERIVATIONS =
      List.of(XmssDerivation.SP_800_208, XmssDerivation.CLASSIC);

  /** SK_SEED, SK_PRF, the root and PUB_SEED, each of n bytes. */
  private static final int VALUES = 4;

  private ReferencePrivateKey() {}

  /** Decodes a private key, or a key pair. The caller wipes the bytes afterwards. */
  static XmssPrivateKey decode(XmssParameters set, byte[] file) throws InvalidKeySpecException {
    int n = set.n();
    int size = Integer.BYTES + set.indexSize() + VALUES * n;
    if (file.length < size) {
      throw new InvalidKeySpecException(
          "a private key of " + set + " has at least " + size + " bytes, not " + file.length);
    }
    ParameterEncoding.requireId(set, file);
    int indexStart = (isKeyPair(set, file, size) ? set.publicKeySize() : 0) + Integer.BYTES;
    int valuesStart = indexStart + set.indexSize();
    // After its last signature, the reference fills the index with ones and the secrets with zeros.
    if (IntStream.range(indexStart, valuesStart).allMatch(i -> file[i] == (byte) 0xff)) {
      throw new InvalidKeySpecException("it is used up: its program has erased its secrets");
    }
    long index = KeyedHashes.fromByte(file, indexStart, set.indexSize());
    IndexRange range = ImportedKeys.range(set, index, set.capacity() - 1);
    byte[] secretSeed = Bytes.slice(file, valuesStart, n);
    byte[] secretPrf = Bytes.slice(file, valuesStart + n, n);
    byte[] root = Bytes.slice(file, valuesStart + 2 * n, n);
    byte[] publicSeed = Bytes.slice(file, valuesStart + 3 * n, n);
    try {
      for (XmssDerivation derivation : DERIVATIONS) {
        XmssSeeds seeds = new XmssSeeds(set, derivation, secretSeed, secretPrf, publicSeed);
        Optional<XmssPrivateKey> key = ImportedKeys.key(seeds, root, range);
        if (key.isPresent()) {
          return key.get();
        }
      }
    } finally {
      Secret.wipe(secretSeed, secretPrf);
    }
    throw ImportedKeys.wrongRoot("it is damaged, or is not xmss-reference's key of " + set);
  }

  /**
   * Tells whether a public key comes first. Then the id appears again after it, where a private key
   * alone has random bytes, and the private key ends with the same root and seed unless it is used
   * up.
   */
  private static boolean isKeyPair(XmssParameters set, byte[] file, int privateSize) {
    int start = set.publicKeySize();
    int end = start + privateSize;
    if (file.length < end || Words.getIntBe(file, start) != set.id()) {
      return false;
    }
    byte[] rootAndSeed = Arrays.copyOfRange(file, end - 2 * set.n(), end);
    return Arrays.equals(file, Integer.BYTES, start, rootAndSeed, 0, rootAndSeed.length)
        || Arrays.equals(rootAndSeed, new byte[rootAndSeed.length]);
  }
}
