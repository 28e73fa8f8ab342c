package org.flexipq.mceliece;

import java.io.IOException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.util.List;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.internal.Der;

/** The sizes of a code, as a SEQUENCE of the version, m, t and n. */
final class ParameterEncoding extends AlgorithmParameters {
  private static final int VERSION = 1;

  static AlgorithmParameters create() {
    return new ParameterEncoding();
  }

  static Der toDer(McElieceParameters set) {
    return Der.sequenceOf(
        Der.integerOf(VERSION),
        Der.integerOf(set.m()),
        Der.integerOf(set.t()),
        Der.integerOf(set.n()));
  }

  static McElieceParameters fromDer(Der sequence) throws InvalidKeySpecException {
    List<Der> fields = sequence.sequence(4, 4);
    fields.get(0).integer("version", VERSION, VERSION);
    return checked(
        size(fields.get(1), "m"),
        size(fields.get(2), "t"),
        size(fields.get(3), "n"),
        KeyPurpose.FLEXIPQ);
  }

  static int size(Der field, String name) throws InvalidKeySpecException {
    return (int) field.integer(name, 1, 1 << BinaryField.MAX_DEGREE);
  }

  static McElieceParameters checked(int m, int t, int n, KeyPurpose purpose)
      throws InvalidKeySpecException {
    try {
      return new McElieceParameters(m, t, n, purpose);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeySpecException("its " + e.getMessage(), e);
    }
  }

  @Override
  protected byte[] encode(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    if (!(spec instanceof McElieceParameters set)) {
      throw new InvalidParameterSpecException("these are not McElieceParameters");
    }
    return toDer(set).encode();
  }

  @Override
  protected AlgorithmParameterSpec decode(byte[] encoding) throws IOException {
    try {
      return fromDer(Der.parse(encoding));
    } catch (InvalidKeySpecException e) {
      throw new IOException("these are not parameters of McEliece: " + e.getMessage(), e);
    }
  }

  @Override
  protected String describe(AlgorithmParameterSpec spec) {
    return spec.toString();
  }
}
