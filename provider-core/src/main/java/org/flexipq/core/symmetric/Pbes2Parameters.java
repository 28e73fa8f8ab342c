package org.flexipq.core.symmetric;

import java.io.IOException;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.internal.Der;
import org.flexipq.api.spec.Pbes2ParameterSpec;
import org.jspecify.annotations.Nullable;

/** PBES2-params (RFC 8018, appendix A.4), for PBKDF2 with AES-CBC. */
final class Pbes2Parameters extends AlgorithmParameters {
  static final String DEFAULT_PRF = "HmacSHA256";
  static final int DEFAULT_KEY_SIZE = 256;

  private static final String PBKDF2 = "1.2.840.113549.1.5.12";
  private static final List<String> PRFS =
      List.of(
          "HmacSHA1",
          "HmacSHA224",
          "HmacSHA256",
          "HmacSHA384",
          "HmacSHA512",
          "HmacSHA512/224",
          "HmacSHA512/256");
  private static final List<String> PRF_OIDS =
      IntStream.range(0, PRFS.size()).mapToObj(i -> "1.2.840.113549.2." + (7 + i)).toList();
  private static final List<String> AES_CBC_OIDS =
      List.of("2.16.840.1.101.3.4.1.2", "2.16.840.1.101.3.4.1.22", "2.16.840.1.101.3.4.1.42");

  /** Checks parameters, and gives a plain {@link PBEParameterSpec} the defaults. */
  static Pbes2ParameterSpec complete(@Nullable AlgorithmParameterSpec given)
      throws InvalidAlgorithmParameterException {
    if (!(given instanceof PBEParameterSpec plain
        && plain.getParameterSpec() instanceof IvParameterSpec iv
        && iv.getIV().length == Aes.BLOCK_SIZE)) {
      throw new InvalidAlgorithmParameterException(
          "PBES2 needs a PBEParameterSpec with an IV of 16 bytes");
    }
    Pbes2ParameterSpec spec =
        given instanceof Pbes2ParameterSpec full
            ? full
            : new Pbes2ParameterSpec(
                plain.getSalt(), plain.getIterationCount(), iv, DEFAULT_PRF, DEFAULT_KEY_SIZE);
    if (!PRFS.contains(spec.getPrf())
        || !Aes.KEY_SIZES.contains(spec.getKeySize())
        || spec.getIterationCount() < 1) {
      throw new InvalidAlgorithmParameterException(
          "PBES2 takes one of "
              + PRFS
              + ", a key size of "
              + Aes.KEY_SIZES
              + " and at least one iteration");
    }
    return spec;
  }

  @Override
  protected byte[] encode(AlgorithmParameterSpec given) throws InvalidParameterSpecException {
    Pbes2ParameterSpec spec;
    try {
      spec = complete(given);
    } catch (InvalidAlgorithmParameterException e) {
      throw (InvalidParameterSpecException)
          new InvalidParameterSpecException(e.getMessage()).initCause(e);
    }
    List<Der> derivation =
        new ArrayList<>(
            List.of(Der.octetsOf(spec.getSalt()), Der.integerOf(spec.getIterationCount())));
    int prf = PRFS.indexOf(spec.getPrf());
    if (prf > 0) { // DER leaves out the default, SHA-1.
      derivation.add(Der.sequenceOf(Der.oidOf(PRF_OIDS.get(prf)), Der.NULL));
    }
    return Der.sequenceOf(
            Der.sequenceOf(Der.oidOf(PBKDF2), Der.sequenceOf(derivation.toArray(Der[]::new))),
            Der.sequenceOf(
                Der.oidOf(AES_CBC_OIDS.get(Aes.KEY_SIZES.indexOf(spec.getKeySize()))),
                Der.octetsOf(((IvParameterSpec) spec.getParameterSpec()).getIV())))
        .encode();
  }

  @Override
  protected AlgorithmParameterSpec decode(byte[] encoding) throws IOException {
    try {
      List<Der> schemes = Der.parse(encoding).sequence(2, 2);
      // JDKs before 11.0.1 wrote PBES2's OID once more around these, in key stores still in use.
      return decode(schemes.get(0).isOid() ? schemes.get(1).sequence(2, 2) : schemes);
    } catch (InvalidKeySpecException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** The JDK's key stores take this text as the name of the cipher to decrypt with. */
  @Override
  protected String describe(AlgorithmParameterSpec spec) {
    return spec instanceof Pbes2ParameterSpec full
        ? "PBEWith" + full.getPrf() + "AndAES_" + full.getKeySize()
        : "PBEWith" + DEFAULT_PRF + "AndAES_" + DEFAULT_KEY_SIZE;
  }

  private static Pbes2ParameterSpec decode(List<Der> schemes) throws InvalidKeySpecException {
    List<Der> derivation = schemes.get(0).sequence(2, 2);
    List<Der> encryption = schemes.get(1).sequence(2, 2);
    find(List.of(PBKDF2), derivation.get(0), "key derivation", "PBKDF2");
    int keySize = Aes.KEY_SIZES.get(find(AES_CBC_OIDS, encryption.get(0), "cipher", "AES-CBC"));
    List<Der> fields = derivation.get(1).sequence(2, 4);
    int prf = 0;
    for (Der optional : fields.subList(2, fields.size())) {
      if (optional.isInteger()) {
        optional.integer("key length", keySize / 8, keySize / 8);
      } else {
        prf = find(PRF_OIDS, optional.sequence(1, 2).get(0), "PRF", "an HMAC of SHA-1 or SHA-2");
      }
    }
    int iterations = (int) fields.get(1).integer("iteration count", 1, Integer.MAX_VALUE);
    IvParameterSpec iv = new IvParameterSpec(encryption.get(1).octets("IV", Aes.BLOCK_SIZE));
    return new Pbes2ParameterSpec(fields.get(0).octets(), iterations, iv, PRFS.get(prf), keySize);
  }

  private static int find(List<String> oids, Der oid, String what, String known)
      throws InvalidKeySpecException {
    int position = oids.indexOf(oid.oid());
    if (position < 0) {
      throw new InvalidKeySpecException("its " + what + " is " + oid.oid() + ", not " + known);
    }
    return position;
  }
}
