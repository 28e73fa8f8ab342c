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
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.Utf16;

/**
 * Reads X.509 certificates from a file: PEM blocks, or DER encodings one after another, as keytool
 * writes a chain. Each may also be a PKCS#7 bundle. The JDK parses them, once they are known to be
 * within the limits. Nothing here validates a certificate.
 */
final class CertificateFile {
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
    byte[] rest = rest(content, BerLimits.leadingSequences(content, MOST + 1));
    try {
      return !Pem.hasKey(rest);
    } finally {
      Secret.wipe(rest);
    }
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
    return BerLimits.startsWithField(content, 1, SIGNED_DATA);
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

  /** In bytes that do not start as DER does, the JDK would look for PEM, and parse it unchecked. */
  static void requireDer(byte[] encoding) throws InvalidKeySpecException {
    if (!Der.startsSequence(encoding)) {
      throw new InvalidKeySpecException("a certificate in it is damaged");
    }
  }

  private static List<byte[]> encodings(byte[] content) throws InvalidKeySpecException {
    boolean startsInDer = startsAsOneInDer(content);
    List<byte[]> encodings =
        new ArrayList<>(BerLimits.leadingSequences(content, startsInDer ? MOST + 1 : 0));
    requireFew(encodings);
    byte[] rest = rest(content, encodings);
    try {
      if (startsInDer && Der.startsSequence(rest)) {
        throw cutShort();
      }
      for (Pem block : Pem.findCertificates(rest)) {
        byte[] decoded = block.decode();
        requireDer(decoded);
        // OpenSSL's "TRUSTED CERTIFICATE" has settings of its own after the certificate.
        encodings.add(
            BerLimits.leadingSequences(decoded, 1).stream()
                .findFirst()
                .orElseThrow(CertificateFile::cutShort));
        requireFew(encodings);
      }
    } finally {
      Secret.wipe(rest);
    }
    if (encodings.isEmpty()) {
      Utf16.refuse(content);
    }
    return encodings;
  }

  /** Returns a copy of what follows the encodings with which a file starts. It may hold a key. */
  private static byte[] rest(byte[] content, List<byte[]> encodings) {
    int start = encodings.stream().mapToInt(encoding -> encoding.length).sum();
    return Arrays.copyOfRange(content, start, content.length);
  }

  private static InvalidKeySpecException cutShort() {
    return new InvalidKeySpecException("a certificate in it is cut short");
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
