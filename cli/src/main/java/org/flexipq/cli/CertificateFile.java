package org.flexipq.cli;

import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.flexipq.api.internal.BerLimits;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Utf16;

/**
 * Reads X.509 certificates from a file: PEM blocks, or DER encodings one after another, as keytool
 * writes a chain. Each may also be a PKCS#7 bundle. The JDK parses them, once they are known to be
 * within the limits. Nothing here validates a certificate.
 */
final class CertificateFile {
  static final int OID_TAG = 0x06;

  /** The most certificates in a file. A bundle of all public roots has some 150. */
  private static final int MOST = 1000;

  private static final int INTEGER_TAG = 0x02;
  private static final byte VERSION_TAG = (byte) 0xa0;

  /** The OID of signed data, 1.2.840.113549.1.7.2, with which a PKCS#7 bundle starts. */
  private static final byte[] SIGNED_DATA = HexFormat.of().parseHex("06092a864886f70d010702");

  private CertificateFile() {}

  /** Tells whether a file has certificates, and no key beside them. */
  static boolean holdsOnlyCertificates(byte[] content) throws InvalidKeySpecException {
    if (!startsAsOneInDer(content)) {
      return !Pem.hasKey(content) && !Pem.findCertificates(content).isEmpty();
    }
    // Text inside a certificate is not a key of the file, even if it looks like PEM.
    return !Pem.hasKey(rest(content, BerLimits.leadingSequences(content, MOST + 1)));
  }

  /**
   * A certificate starts with a SEQUENCE of its signed fields, whose first is the version or else
   * the serial number. A key has an OID in that place.
   */
  static boolean startsAsOneInDer(byte[] content) {
    int field = BerLimits.afterSequenceHeaders(content, 2);
    if (field > 0 && (content[field] == VERSION_TAG || content[field] == INTEGER_TAG)) {
      return true;
    }
    int oid = BerLimits.afterSequenceHeaders(content, 1);
    int end = oid + SIGNED_DATA.length;
    return oid > 0
        && end <= content.length
        && Arrays.equals(content, oid, end, SIGNED_DATA, 0, SIGNED_DATA.length);
  }

  /** Returns the first certificate. The others are not parsed, so they may be of any kind. */
  static X509Certificate first(byte[] content) throws GeneralSecurityException {
    return parse(encodings(content).stream().limit(1).toList()).stream()
        .findFirst()
        .orElseThrow(() -> new CertificateException("it holds no certificate"));
  }

  /** Returns the certificates in the file's order. There are none if it is neither PEM nor DER. */
  static List<X509Certificate> all(byte[] content) throws GeneralSecurityException {
    return parse(encodings(content));
  }

  /**
   * Refuses an encoding that is past the limits. Unless it starts as DER does, the JDK would look
   * for PEM in it, and parse that unchecked.
   */
  static void checkLimits(byte[] encoding) throws InvalidKeySpecException {
    if (!Der.startsSequence(encoding)) {
      throw new InvalidKeySpecException("a certificate in it is damaged");
    }
    BerLimits.check(encoding);
  }

  private static List<byte[]> encodings(byte[] content) throws InvalidKeySpecException {
    Der.checkSize(content);
    List<byte[]> encodings = new ArrayList<>();
    if (startsAsOneInDer(content)) {
      encodings.addAll(BerLimits.leadingSequences(content, MOST + 1));
      if (encodings.size() <= MOST && Der.startsSequence(rest(content, encodings))) {
        throw new InvalidKeySpecException("a certificate in it is cut short");
      }
    }
    for (Pem block :
        Pem.findCertificates(encodings.size() > MOST ? new byte[0] : rest(content, encodings))) {
      byte[] decoded = block.decode();
      checkLimits(decoded);
      // OpenSSL's "TRUSTED CERTIFICATE" has settings of its own after the certificate.
      encodings.add(
          BerLimits.leadingSequences(decoded, 1).stream()
              .findFirst()
              .orElseThrow(() -> new InvalidKeySpecException("a certificate in it is cut short")));
    }
    if (encodings.isEmpty()) {
      Utf16.refuse(content);
    }
    requireFew(encodings);
    return encodings;
  }

  /** Returns what follows the encodings with which a file starts. */
  private static byte[] rest(byte[] content, List<byte[]> encodings) {
    int start = encodings.stream().mapToInt(encoding -> encoding.length).sum();
    return start == 0 ? content : Arrays.copyOfRange(content, start, content.length);
  }

  private static List<X509Certificate> parse(List<byte[]> encodings)
      throws GeneralSecurityException {
    JdkKeys.installProvider();
    CertificateFactory factory = CertificateFactory.getInstance("X.509");
    List<X509Certificate> certificates = new ArrayList<>();
    for (byte[] encoding : encodings) {
      try {
        for (Certificate each : factory.generateCertificates(new ByteArrayInputStream(encoding))) {
          certificates.add((X509Certificate) each);
        }
      } catch (CertificateException | RuntimeException e) {
        // The JDK reports some malformed certificates with unchecked exceptions.
        throw new CertificateException(
            "the JDK cannot read a certificate in it: " + JdkMessages.plain(e), e);
      }
      requireFew(certificates);
    }
    return certificates;
  }

  private static void requireFew(List<?> certificates) throws InvalidKeySpecException {
    if (certificates.size() > MOST) {
      throw new InvalidKeySpecException("it is over the limit of " + MOST + " certificates");
    }
  }
}
