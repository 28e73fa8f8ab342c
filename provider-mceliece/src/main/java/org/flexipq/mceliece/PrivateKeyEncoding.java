package org.flexipq.mceliece;

import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.BitOrder;
import org.jspecify.annotations.Nullable;

/**
 * The five layouts of a private key. All start with n, k, the field and g. The number of fields
 * tells the old libraries apart, as their OIDs are equal.
 */
final class PrivateKeyEncoding {
  private static final int OWN_FIELDS = 5;
  private static final int BC_FIELDS = 6;
  private static final int FP_FIELDS = 7;
  private static final int BC_ORIGINAL_FIELDS = 7;
  private static final int FP_ORIGINAL_FIELDS = 9;

  private PrivateKeyEncoding() {}

  /** Writes our own layout; or Bouncy Castle's for the original scheme, which has no dialects. */
  static byte[] encode(McElieceParameters set, GoppaCode code, @Nullable Scrambler scrambler) {
    List<byte[]> strings = new ArrayList<>();
    strings.add(new byte[Integer.BYTES]);
    Words.putIntLe(strings.get(0), 0, code.field.polynomial);
    strings.add(BitOrder.LSB_FIRST.pack(code.g, width(code.field)));
    strings.add(code.permutation.encode());
    if (scrambler != null) {
      strings.add(scrambler.p2().encode());
      strings.add(scrambler.sInverse().encode());
    }
    Der fields =
        Der.sequenceOf(
            Stream.concat(
                    Stream.of(Der.integerOf(set.n()), Der.integerOf(set.k())),
                    strings.stream().map(Der::octetsOf))
                .toArray(Der[]::new));
    Der parameters = scrambler == null ? ParameterEncoding.toDer(set) : null;
    byte[] encoding = KeyInfo.encodePrivate(set.form().oid, parameters, fields);
    strings.forEach(Secret::wipe);
    return encoding;
  }

  static McEliecePrivateKey decode(KeyInfo info, byte[] encoding) throws InvalidKeySpecException {
    List<Der> fields = Der.parse(info.key()).sequence(OWN_FIELDS, FP_ORIGINAL_FIELDS);
    try {
      return decode(info, fields, encoding);
    } finally {
      for (Der field : fields) {
        field.wipe();
      }
    }
  }

  private static McEliecePrivateKey decode(KeyInfo info, List<Der> fields, byte[] encoding)
      throws InvalidKeySpecException {
    KeyPurpose form = form(info.oid(), fields.size());
    BinaryField field = field(fields.get(2));
    McElieceParameters set = sizes(fields, field.m, form);
    if (form != KeyPurpose.FLEXIPQ) {
      info.requireNoParameters();
    } else if (!ParameterEncoding.fromDer(info.parameters()).equals(set)) {
      throw new InvalidKeySpecException("its sizes contradict its parameters");
    }
    DialectHash digest =
        form == KeyPurpose.BOUNCY_CASTLE ? DialectHash.decode(fields.get(5)) : DialectHash.SHA_256;
    // FlexiProvider's H and qInv follow from g, and are not read.
    boolean sFirst = fields.size() == FP_ORIGINAL_FIELDS;
    GoppaCode code = code(field, set, fields.get(3), fields.get(sFirst ? 5 : 4));
    if (form != KeyPurpose.ORIGINAL) {
      var key =
          new McEliecePublicKey(set, code.systematic.r(), digest, form == KeyPurpose.FLEXIPROVIDER);
      return new McEliecePrivateKey(key, code, null, encoding.clone());
    }
    try {
      Scrambler scrambler = scrambler(set, fields.get(sFirst ? 4 : 6), fields.get(sFirst ? 6 : 5));
      BitMatrix generator = scrambler.generator(code.systematic).orElse(null);
      if (generator == null) {
        scrambler.close();
        throw new InvalidKeySpecException("its matrix S has no inverse");
      }
      var key = new McEliecePublicKey(set, generator, digest, sFirst);
      return new McEliecePrivateKey(key, code, scrambler, encoding.clone());
    } catch (InvalidKeySpecException e) {
      code.close();
      throw e;
    }
  }

  private static KeyPurpose form(String oid, int fields) throws InvalidKeySpecException {
    for (KeyPurpose form : KeyPurpose.values()) {
      boolean fits =
          switch (form) {
            case FLEXIPQ -> fields == OWN_FIELDS;
            case FLEXIPROVIDER -> fields == FP_FIELDS;
            case BOUNCY_CASTLE -> fields == BC_FIELDS;
            case ORIGINAL -> fields == BC_ORIGINAL_FIELDS || fields == FP_ORIGINAL_FIELDS;
          };
      if (fits && form.oid.equals(oid)) {
        return form;
      }
    }
    throw new InvalidKeySpecException("no McEliece key of its kind has " + fields + " fields");
  }

  private static BinaryField field(Der encoding) throws InvalidKeySpecException {
    int polynomial = Words.getIntLe(encoding.octets("field polynomial", Integer.BYTES), 0);
    int m = BinaryField.degree(polynomial);
    if (m < BinaryField.MIN_DEGREE || m > BinaryField.MAX_DEGREE) {
      throw new InvalidKeySpecException("its m is " + m + ", not from 4 to 13");
    }
    if (!BinaryField.isIrreducible(polynomial)) {
      throw new InvalidKeySpecException("its field polynomial is reducible");
    }
    return new BinaryField(polynomial);
  }

  private static McElieceParameters sizes(List<Der> fields, int m, KeyPurpose form)
      throws InvalidKeySpecException {
    int n = ParameterEncoding.size(fields.get(0), "n");
    int k = ParameterEncoding.size(fields.get(1), "k");
    if ((n - k) % m != 0) {
      throw new InvalidKeySpecException("its n - k is not a multiple of its m");
    }
    return ParameterEncoding.checked(m, (n - k) / m, n, form);
  }

  private static GoppaCode code(
      BinaryField field, McElieceParameters set, Der polynomial, Der entries)
      throws InvalidKeySpecException {
    int count = set.t() + 1;
    byte[] bytes = polynomial.octets("Goppa polynomial", BitOrder.size(count, width(field)));
    Permutation permutation = Permutation.decode(entries.octets(), 1 << field.m);
    int[] g = BitOrder.LSB_FIRST.unpack(bytes, 0, count, width(field));
    try {
      if (g[set.t()] != 1 || IntStream.of(g).reduce(0, (a, b) -> a | b) >> field.m != 0) {
        throw new InvalidKeySpecException("its Goppa polynomial is not monic over its field");
      }
      if (!Irreducibility.holds(field, g)) {
        throw new InvalidKeySpecException("its Goppa polynomial is reducible");
      }
      return GoppaCode.of(field, g, permutation, set.n())
          .orElseThrow(
              () -> new InvalidKeySpecException("its permutation gives no systematic form"));
    } catch (InvalidKeySpecException e) {
      Secret.wipe(g);
      permutation.close();
      throw e;
    }
  }

  private static Scrambler scrambler(McElieceParameters set, Der matrix, Der permutation)
      throws InvalidKeySpecException {
    Permutation p2 = Permutation.decode(permutation.octets(), set.n());
    Scrambler scrambler = new Scrambler(BitMatrix.decode(matrix.octets()), p2);
    if (scrambler.sInverse().rows != set.k() || scrambler.sInverse().columns != set.k()) {
      scrambler.close();
      throw new InvalidKeySpecException("its matrix S does not have k rows and columns");
    }
    return scrambler;
  }

  private static int width(BinaryField field) {
    return Byte.SIZE * BitOrder.size(field.m, 1);
  }
}
