package org.flexipq.zk.code;

import java.util.Arrays;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.math.Bits;

/**
 * A public key, expanded.
 *
 * @param key the raw key: the seed of the matrix, and the vector
 * @param vector Véron's x; or else y
 * @param syndrome y, which for Véron is H x
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Statement(
    CodeParameters set, byte[] key, CheckMatrix matrix, long[] vector, long[] syndrome) {
  /** Returns the statement that the key keeps, which is built at its first use. */
  static Statement of(NamedPublicKey<CodeParameters> publicKey) {
    return publicKey.expanded(Statement.class, Statement::expand);
  }

  private static Statement expand(NamedPublicKey<CodeParameters> publicKey) {
    CodeParameters set = publicKey.parameterSet();
    byte[] key = publicKey.raw();
    CheckMatrix matrix = new CheckMatrix(set, Arrays.copyOf(key, set.digestSize));
    int length = set.publicLength();
    long[] vector = Bits.fromBytes(key, set.digestSize, set.size(length), length * set.width);
    return new Statement(
        set,
        key,
        matrix,
        vector,
        set.scheme == CodeScheme.VERON ? matrix.syndrome(vector) : vector);
  }

  /**
   * Véron's protocol shows more than it should, and its repair is Stern's protocol on the same key
   * (Jain, Krenn, Pietrzak and Tentes; Bettaieb, Bidoux, Blazy and Gaborit).
   */
  Protocol protocol() {
    return switch (set.scheme) {
      case STERN -> new Stern(this);
      case VERON -> set.isPapers ? new Veron(this) : new Stern(this);
      case CVE -> new Cve(this);
    };
  }
}
