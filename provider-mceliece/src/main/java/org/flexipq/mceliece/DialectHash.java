package org.flexipq.mceliece;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.internal.Der;

/** The hashes that Kobara-Imai can use in the dialects of FlexiProvider and Bouncy Castle. */
enum DialectHash {
  SHA_1("1.3.14.3.2.26"),
  SHA_224("2.16.840.1.101.3.4.2.4"),
  SHA_256("2.16.840.1.101.3.4.2.1"),
  SHA_384("2.16.840.1.101.3.4.2.2"),
  SHA_512("2.16.840.1.101.3.4.2.3");

  private final String oid;

  DialectHash(String oid) {
    this.oid = oid;
  }

  static DialectHash named(String name) throws InvalidAlgorithmParameterException {
    for (DialectHash hash : values()) {
      if (hash.name().replace("_", "").equalsIgnoreCase(name.replace("-", ""))) {
        return hash;
      }
    }
    throw new InvalidAlgorithmParameterException("the digest " + name + " is not SHA-1 or SHA-2");
  }

  static DialectHash decode(Der identifier) throws InvalidKeySpecException {
    List<Der> fields = identifier.sequence(1, 2);
    for (DialectHash hash : values()) {
      if (hash.oid.equals(fields.get(0).oid()) && (fields.size() == 1 || fields.get(1).isNull())) {
        return hash;
      }
    }
    throw new InvalidKeySpecException("its digest is not SHA-1 or SHA-2");
  }

  Der encode() {
    return this == SHA_1
        ? Der.sequenceOf(Der.oidOf(oid), Der.NULL)
        : Der.sequenceOf(Der.oidOf(oid));
  }

  String jdkName() {
    return name().replace('_', '-');
  }
}
