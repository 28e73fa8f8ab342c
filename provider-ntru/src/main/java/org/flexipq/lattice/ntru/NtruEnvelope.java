package org.flexipq.lattice.ntru;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.Envelope;

/**
 * X.509 and PKCS#8 around each family's raw keys. An EESS key has its set's OID as its parameters.
 * The other families have NULL there, and put the set's name before the raw key in a SEQUENCE.
 */
record NtruEnvelope(NtruParameters set) implements Envelope {
  @Override
  public String oid() {
    return set.family.oid();
  }

  @Override
  public Optional<String> setName(KeyInfo info) throws InvalidKeySpecException {
    if (set.family == Family.EESS) {
      return Optional.of(info.parameters().oid());
    }
    info.requireNoParameters();
    List<Der> fields = fields(info);
    fields.forEach(Der::wipe);
    return Optional.of((set.family == Family.BC ? "BC-" : "BIN-") + fields.get(0).ascii());
  }

  @Override
  public byte[] unwrap(KeyInfo info) throws InvalidKeySpecException {
    if (set.family == Family.EESS) {
      return info.isPrivate() ? info.key() : Der.parse(info.key()).octets();
    }
    List<Der> fields = fields(info);
    if (fields.size() == 2) {
      return fields.get(1).octets();
    }
    try {
      return Bytes.concat(
          fields.get(1).octets("F", RawKeys.binarySizeOfF(set)), fields.get(2).octets());
    } finally {
      fields.forEach(Der::wipe);
    }
  }

  @Override
  public byte[] wrapPublic(byte[] raw) {
    Der content =
        set.family == Family.EESS ? Der.octetsOf(raw) : Der.sequenceOf(name(), Der.octetsOf(raw));
    return KeyInfo.encodePublic(oid(), parameters(), content.encode());
  }

  @Override
  public byte[] wrapPrivate(byte[] raw) {
    if (set.family == Family.EESS) {
      return KeyInfo.encodePrivate(oid(), parameters(), raw);
    }
    if (set.family == Family.BC) {
      return KeyInfo.encodePrivate(oid(), parameters(), Der.sequenceOf(name(), Der.octetsOf(raw)));
    }
    byte[] f = Arrays.copyOf(raw, RawKeys.binarySizeOfF(set));
    byte[] g = Arrays.copyOfRange(raw, f.length, raw.length);
    byte[] encoding =
        KeyInfo.encodePrivate(
            oid(), parameters(), Der.sequenceOf(name(), Der.octetsOf(f), Der.octetsOf(g)));
    Secret.wipe(f, g);
    return encoding;
  }

  /** Returns the set's name and the raw key, or F and g for a private key of the binary family. */
  private List<Der> fields(KeyInfo info) throws InvalidKeySpecException {
    int count = set.family == Family.BINARY && info.isPrivate() ? 3 : 2;
    return Der.parse(info.key()).sequence(count, count);
  }

  private Der name() {
    return Der.asciiOf(SetTable.bare(set.name()));
  }

  private Der parameters() {
    return set.oid.map(Der::oidOf).orElse(Der.NULL);
  }
}
