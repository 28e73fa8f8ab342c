package org.flexipq.lattice.ntru;

import java.security.spec.InvalidKeySpecException;

/** One way to store a secret polynomial, in constant time. */
interface TernaryCoding {
  int size();

  byte[] encode(TernaryPolynomial polynomial);

  /**
   * Reads any {@link #size} bytes. If they are malformed, the result fails {@link
   * TernaryPolynomial#hasItsWeights}.
   */
  TernaryPolynomial decode(byte[] bytes, int offset);

  default TernaryPolynomial decodeChecked(String name, byte[] bytes, int offset)
      throws InvalidKeySpecException {
    TernaryPolynomial polynomial = decode(bytes, offset);
    if (!polynomial.hasItsWeights()) {
      polynomial.close();
      throw new InvalidKeySpecException(
          "its " + name + " has the wrong weight, or a value that is repeated or out of range");
    }
    return polynomial;
  }
}
