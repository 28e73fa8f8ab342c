package org.flexipq.mceliece;

import java.util.stream.Stream;

/**
 * What a key is for. It shows in the name of the key's set, as the security label depends on it.
 */
enum KeyPurpose {
  FLEXIPQ("", McElieceRegistrar.OWN_OID),
  FLEXIPROVIDER("-fp", McElieceRegistrar.OLD_OID),
  BOUNCY_CASTLE("-bc", McElieceRegistrar.OLD_OID),
  ORIGINAL("-original", McElieceRegistrar.ORIGINAL_OID);

  final String suffix;
  final String oid;

  KeyPurpose(String suffix, String oid) {
    this.suffix = suffix;
    this.oid = oid;
  }

  static KeyPurpose withSuffix(String suffix) {
    return Stream.of(values())
        .filter(each -> each.suffix.equalsIgnoreCase(suffix))
        .findFirst()
        .orElseThrow();
  }

  String algorithm() {
    return this == ORIGINAL ? McElieceRegistrar.ORIGINAL : McElieceRegistrar.KOBARA_IMAI;
  }
}
