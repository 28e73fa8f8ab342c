package org.flexipq.cli;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.HexFormat;
import java.util.Optional;
import org.flexipq.api.internal.BerLimits;

/** The kinds of key store, which their first bytes tell apart. The command opens the first two. */
enum KeyStoreType {
  PKCS12,
  JKS,
  /** The JDK reads its secret keys by Java deserialisation, so the command never loads one. */
  JCEKS,
  /** Bouncy Castle's BKS, BKS-V1 and UBER, which start alike. */
  BKS,
  BCFKS;

  private static final int JKS_MAGIC = 0xfeedfeed;
  private static final int JCEKS_MAGIC = 0xcececece;

  // The tags of a JKS file's two kinds of entry.
  private static final int JKS_PRIVATE_KEY = 1;
  private static final int JKS_CERTIFICATE = 2;

  /** The OID 1.2.840.113549.1.5.13, in DER. */
  private static final byte[] PBES2 = HexFormat.of().parseHex("06092a864886f70d01050d");

  private static final int BKS_SALT_SIZE = 20;

  /**
   * Bouncy Castle writes some thousands of iterations. Random bytes rarely give so small a count.
   */
  private static final int BKS_MOST_ITERATIONS = 1 << 22;

  /** No key store is shorter, and the checks of the first bytes read no further. */
  private static final int SHORTEST = 32;

  static Optional<KeyStoreType> of(byte[] content) {
    if (content.length < SHORTEST) {
      return Optional.empty();
    }
    ByteBuffer start = ByteBuffer.wrap(content);
    if (start.getInt(0) == JKS_MAGIC || start.getInt(0) == JCEKS_MAGIC) {
      return Optional.of(start.getInt(0) == JKS_MAGIC ? JKS : JCEKS);
    }
    // PKCS#12 is a SEQUENCE that starts with the version 3.
    if (BerLimits.startsWithField(content, 1, new byte[] {2, 1, 3})) {
      return Optional.of(PKCS12);
    }
    // BCFKS is a SEQUENCE that starts with encrypted data, which starts with its algorithm's OID.
    if (BerLimits.startsWithField(content, 3, PBES2)) {
      return Optional.of(BCFKS);
    }
    return startsAsBks(start) ? Optional.of(BKS) : Optional.empty();
  }

  /** Refuses a store that the command does not open, or that is past the limits. */
  void check(byte[] content) throws InvalidKeySpecException {
    switch (this) {
      case PKCS12 -> BerLimits.check(content);
      case JKS -> checkJks(ByteBuffer.wrap(content));
      case JCEKS ->
          throw notOpened("a JCEKS key store, whose reader uses Java deserialisation", "JCEKS");
      case BKS -> throw notOpened("Bouncy Castle's BKS or UBER key store", "BKS (or UBER)");
      case BCFKS -> throw notOpened("Bouncy Castle's BCFKS key store", "BCFKS-DEF");
    }
  }

  /**
   * A BKS or UBER store starts with a version of 1 or 2, the salt's size, the salt, and an
   * iteration count.
   */
  private static boolean startsAsBks(ByteBuffer start) {
    int version = start.getInt(0);
    int iterations = start.getInt(2 * Integer.BYTES + BKS_SALT_SIZE);
    return (version == 1 || version == 2)
        && start.getInt(Integer.BYTES) == BKS_SALT_SIZE
        && 0 < iterations
        && iterations <= BKS_MOST_ITERATIONS;
  }

  private static InvalidKeySpecException notOpened(String what, String type) {
    return new InvalidKeySpecException(
        "it is %s. Convert it to PKCS#12: keytool -importkeystore -srckeystore OLD -srcstoretype %s -destkeystore NEW.p12, with the provider options in docs/reference/key-files.md. That page also says what to do if this fails"
            .formatted(what, type));
  }

  /**
   * Walks the entries of a JKS file, to limit the ASN.1 of each key and certificate before the JDK
   * parses it. After the magic number come a version and the count of entries. An entry has a tag,
   * an alias and a date, and then a certificate, or an encrypted key and a chain of certificates.
   */
  private static void checkJks(ByteBuffer in) throws InvalidKeySpecException {
    try {
      in.getInt();
      boolean namesCertificateTypes = in.getInt() == 2; // Version 1 knew only X.509.
      for (int entries = in.getInt(); entries > 0; entries--) {
        int tag = in.getInt();
        take(in, in.getChar());
        in.getLong();
        if (tag == JKS_PRIVATE_KEY) {
          BerLimits.check(take(in, in.getInt()));
        } else if (tag != JKS_CERTIFICATE) {
          throw new InvalidKeySpecException("it is a JKS key store with a damaged entry");
        }
        for (int chain = tag == JKS_PRIVATE_KEY ? in.getInt() : 1; chain > 0; chain--) {
          take(in, namesCertificateTypes ? in.getChar() : 0);
          byte[] certificate = take(in, in.getInt());
          CertificateFile.requireDer(certificate);
          BerLimits.check(certificate);
        }
      }
    } catch (BufferUnderflowException e) {
      throw new InvalidKeySpecException("it is a JKS key store that is cut short", e);
    }
  }

  private static byte[] take(ByteBuffer in, int length) {
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }
}
