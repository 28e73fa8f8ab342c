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
   * The key does not record its derivation, so these are tried in turn. The reference has used that
   * of SP 800-208 since 2020. A tall key, which is not checked on loading, is taken to have it.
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
    int indexStart = startOfPrivateKey(set, file, size) + Integer.BYTES;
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
   * Returns 0, or the public key's size if that comes first. In such a pair, the id appears twice,
   * and so do the root and the seed, unless the key is used up. A file with only one of these signs
   * is refused: read as a private key alone, it would have secrets in the place of its root.
   */
  private static int startOfPrivateKey(XmssParameters set, byte[] file, int privateSize)
      throws InvalidKeySpecException {
    int start = set.publicKeySize();
    int end = start + privateSize;
    int length = 2 * set.n();
    boolean repeatsId = Words.getIntBe(file, start) == set.id();
    boolean isLongEnough = file.length >= end;
    boolean repeatsRoot =
        isLongEnough && Arrays.equals(file, Integer.BYTES, start, file, end - length, end);
    boolean isErased =
        isLongEnough && Arrays.equals(new byte[length], 0, length, file, end - length, end);
    if (repeatsId && (repeatsRoot || isErased)) {
      return start;
    }
    if (repeatsId || repeatsRoot) {
      throw new InvalidKeySpecException("it is a key pair that is damaged or cut short");
    }
    return 0;
  }
}
