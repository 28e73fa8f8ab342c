package org.flexipq.hashsig.lms;

/**
 * The one-time signature LM-OTS (RFC 8554, section 4). A key is p chains of hashes, whose values
 * lie side by side. Digits are public: they decide how far each chain goes, and the signature gives
 * them away.
 */
final class LmOts {
  private LmOts() {}

  /** Returns y, the values with which one-time key q signs the digest Q (algorithm 3). */
  static byte[] sign(TreeHash hash, byte[] seed, int q, byte[] digest) {
    return fromSeed(hash, seed, q, hash.parameters().digits().of(digest));
  }

  /** Returns Kc, the public key that a signature implies (algorithm 4b). */
  static byte[] candidateKey(TreeHash hash, int q, byte[] digest, byte[] y) {
    LmsParameters parameters = hash.parameters();
    int[] digits = parameters.digits().of(digest);
    byte[] z = y.clone();
    for (int i = 0; i < digits.length; i++) {
      hash.chain(q, i, digits[i], parameters.chainEnd(), z, i * parameters.n());
    }
    return hash.oneTimePublicKey(q, z, 0);
  }

  /** Derives the start x[i] of each chain of key q, and walks to {@code positions[i]}. */
  static byte[] fromSeed(TreeHash hash, byte[] seed, int q, int[] positions) {
    int n = hash.parameters().n();
    byte[] values = new byte[positions.length * n];
    for (int i = 0; i < positions.length; i++) {
      hash.derive(seed, q, i, values, i * n);
      hash.chain(q, i, 0, positions[i], values, i * n);
    }
    return values;
  }
}
