package org.flexipq.core.curve;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import javax.crypto.KeyAgreement;
import org.flexipq.api.internal.JdkProviders;

/** The function X25519 of RFC 7748, on strings of 32 bytes. The JDK does the secret work. */
public final class JdkX25519 {
  /** The bytes in a scalar, and in a point's coordinate u. */
  public static final int SIZE = 32;

  private static final int BITS = 255;
  private static final BigInteger P = BigInteger.TWO.pow(BITS).subtract(BigInteger.valueOf(19));
  private static final BigInteger BASE_POINT = BigInteger.valueOf(9);

  /** (A - 2) / 4, where A = 486662 is the curve's coefficient. */
  private static final BigInteger A24 = BigInteger.valueOf(121665);

  /** The cofactor is 8 = 2^3 on the curve, and 4 on its twist. */
  private static final int COFACTOR_DOUBLINGS = 3;

  private JdkX25519() {}

  /** Returns the JDK's key for a scalar. It keeps a copy, which cannot be wiped. */
  public static PrivateKey privateKey(byte[] scalar) throws InvalidKeySpecException {
    return keys().generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, scalar));
  }

  public static byte[] multiplyBase(byte[] scalar) {
    return multiply(scalar, BASE_POINT);
  }

  /** Multiplies a point that does not have a {@linkplain #hasSmallOrder small order}. */
  public static byte[] multiply(byte[] scalar, byte[] point) {
    return multiply(scalar, decodeU(point));
  }

  /**
   * Tells whether X25519 maps a public point to zero, whatever the scalar. That is so if eight
   * times the point is the point at infinity. The doubling is that of the ladder in section 5.
   */
  public static boolean hasSmallOrder(byte[] point) {
    BigInteger x = decodeU(point);
    BigInteger z = BigInteger.ONE;
    for (int i = 0; i < COFACTOR_DOUBLINGS; i++) {
      BigInteger aa = x.add(z).pow(2);
      BigInteger bb = x.subtract(z).pow(2);
      BigInteger e = aa.subtract(bb);
      x = aa.multiply(bb).mod(P);
      z = e.multiply(aa.add(A24.multiply(e))).mod(P);
    }
    return z.signum() == 0;
  }

  private static byte[] multiply(byte[] scalar, BigInteger u) {
    KeyAgreement agreement =
        JdkProviders.find(KeyAgreement::getInstance, "X25519", JdkProviders.SUN_EC);
    try {
      agreement.init(privateKey(scalar));
      agreement.doPhase(
          keys().generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, u)), true);
      return agreement.generateSecret();
    } catch (GeneralSecurityException e) {
      throw new ProviderException("the JDK's X25519 refused a sound key", e);
    }
  }

  private static KeyFactory keys() {
    return JdkProviders.find(KeyFactory::getInstance, "X25519", JdkProviders.SUN_EC);
  }

  /** Section 5: little-endian, without the highest bit. The JDK would not clear that bit. */
  private static BigInteger decodeU(byte[] point) {
    byte[] bigEndian = new byte[SIZE];
    for (int i = 0; i < SIZE; i++) {
      bigEndian[i] = point[SIZE - 1 - i];
    }
    return new BigInteger(1, bigEndian).clearBit(BITS).mod(P);
  }
}
