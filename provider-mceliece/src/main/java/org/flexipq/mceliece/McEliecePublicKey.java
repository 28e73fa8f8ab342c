package org.flexipq.mceliece;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.core.hash.Checksums;
import org.flexipq.core.hash.Fingerprints;
import org.flexipq.core.math.BitMatrix;
import org.jspecify.annotations.Nullable;

/** The matrix R of a Kobara-Imai key, or G of an original one. */
final class McEliecePublicKey extends FlexiPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient McElieceParameters set;
  private final transient BitMatrix matrix;
  private final DialectHash digest;

  /** FlexiProvider writes NULL where Bouncy Castle writes no parameters. */
  private final boolean withNull;

  private transient @Nullable ConstantWeight vectors;
  private transient @Nullable String fingerprint;

  McEliecePublicKey(
      McElieceParameters set, BitMatrix matrix, DialectHash digest, boolean withNull) {
    this.set = set;
    this.matrix = matrix;
    this.digest = digest;
    this.withNull = withNull;
  }

  static McEliecePublicKey decode(KeyInfo info) throws InvalidKeySpecException {
    if (info.oid().equals(KeyPurpose.FLEXIPQ.oid)) {
      McElieceParameters set = ParameterEncoding.fromDer(info.parameters());
      return checked(
          set,
          BitMatrix.decode(Checksums.check(set, info.key()).octets()),
          DialectHash.SHA_256,
          false);
    }
    info.requireNoParameters();
    boolean isOriginal = info.oid().equals(KeyPurpose.ORIGINAL.oid);
    List<Der> fields = Der.parse(info.key()).sequence(3, isOriginal ? 3 : 4);
    KeyPurpose form =
        isOriginal
            ? KeyPurpose.ORIGINAL
            : fields.size() == 3 ? KeyPurpose.FLEXIPROVIDER : KeyPurpose.BOUNCY_CASTLE;
    int n = ParameterEncoding.size(fields.get(0), "n");
    int t = ParameterEncoding.size(fields.get(1), "t");
    BitMatrix matrix = BitMatrix.decode(fields.get(2).octets());
    return checked(
        ParameterEncoding.checked((n - matrix.rows) / t, t, n, form),
        matrix,
        form == KeyPurpose.BOUNCY_CASTLE ? DialectHash.decode(fields.get(3)) : DialectHash.SHA_256,
        isOriginal ? info.hasNullParameters() : form == KeyPurpose.FLEXIPROVIDER);
  }

  BitMatrix matrix() {
    return matrix;
  }

  DialectHash digest() {
    return digest;
  }

  synchronized ConstantWeight vectors() {
    if (vectors == null) {
      vectors = new ConstantWeight(set.n(), set.t());
    }
    return vectors;
  }

  @Override
  public McElieceParameters parameterSet() {
    return set;
  }

  @Override
  public synchronized String fingerprint() {
    if (fingerprint == null) {
      fingerprint = Fingerprints.of(set.name() + " " + digest.jdkName(), matrix.encode());
    }
    return fingerprint;
  }

  /** Returns the fingerprint, which covers all that decides a ciphertext and no detail of form. */
  @Override
  protected byte[] identity() {
    return fingerprint().getBytes(US_ASCII);
  }

  @Override
  public String getAlgorithm() {
    return set.form().algorithm();
  }

  @Override
  public byte[] getEncoded() {
    if (set.form() == KeyPurpose.FLEXIPQ) {
      // Any matrix would encrypt, so without a checksum, damage would show only when data is lost.
      byte[] checked = Checksums.append(set, Der.octetsOf(matrix.encode()));
      return KeyInfo.encodePublic(KeyPurpose.FLEXIPQ.oid, ParameterEncoding.toDer(set), checked);
    }
    Der n = Der.integerOf(set.n());
    Der t = Der.integerOf(set.t());
    Der rows = Der.octetsOf(matrix.encode());
    Der fields =
        set.form() == KeyPurpose.BOUNCY_CASTLE
            ? Der.sequenceOf(n, t, rows, digest.encode())
            : Der.sequenceOf(n, t, rows);
    return KeyInfo.encodePublic(set.form().oid, withNull ? Der.NULL : null, fields.encode());
  }

  private static McEliecePublicKey checked(
      McElieceParameters set, BitMatrix matrix, DialectHash digest, boolean withNull)
      throws InvalidKeySpecException {
    int columns = set.form() == KeyPurpose.ORIGINAL ? set.n() : set.n() - set.k();
    if (matrix.rows != set.k() || matrix.columns != columns) {
      throw new InvalidKeySpecException("the sizes of its matrix do not fit its n and t");
    }
    return new McEliecePublicKey(set, matrix, digest, withNull);
  }
}
