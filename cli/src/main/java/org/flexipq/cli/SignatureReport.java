package org.flexipq.cli;

import java.nio.file.Path;
import java.security.Key;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.api.state.StatefulPublicKey;

/** What {@code sign} and {@code verify} tell of one file's signature. */
final class SignatureReport {
  private SignatureReport() {}

  /**
   * Returns a signature's index; empty if the key is not stateful, or the signature is malformed.
   */
  static OptionalLong indexOf(Key key, byte[] signature) {
    Key publicKey = key instanceof StatefulKey stateful ? stateful.publicKey() : key;
    return publicKey instanceof StatefulPublicKey counted
        ? counted.indexOf(signature)
        : OptionalLong.empty();
  }

  /** Returns the fields with which each object of {@code --json} starts. */
  static Map<String, Object> fieldsOf(Path file, Path signatureFile, Key key) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("file", file.toString());
    fields.put("signature", signatureFile.toString());
    if (key instanceof FlexiKey own) {
      fields.put("fingerprint", own.fingerprint());
    }
    return fields;
  }
}
