package org.flexipq.core.keys;

import java.security.spec.InvalidKeySpecException;
import java.util.Optional;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.core.keys.StandardEnvelope.Content;

/**
 * The envelope of a standard that has an OID for each set, no parameters, and the raw key in the
 * key field. It also reads the OCTET STRING that drafts of such standards put around the raw key.
 * Only the length tells the two apart, since a raw key can start with any bytes.
 */
public final class TolerantEnvelope implements Envelope {
  private final Envelope standard;
  private final int publicKeySize;
  private final int privateKeySize;

  /** Takes the sizes of the raw keys. */
  public TolerantEnvelope(String setName, String oid, int publicKeySize, int privateKeySize) {
    standard = StandardEnvelope.of(setName, oid, null, Content.RAW, Content.RAW);
    this.publicKeySize = publicKeySize;
    this.privateKeySize = privateKeySize;
  }

  @Override
  public String oid() {
    return standard.oid();
  }

  @Override
  public Optional<String> setName(KeyInfo info) throws InvalidKeySpecException {
    return standard.setName(info);
  }

  @Override
  public byte[] unwrap(KeyInfo info) throws InvalidKeySpecException {
    int size = info.isPrivate() ? privateKeySize : publicKeySize;
    boolean isWrapped =
        info.key().length != size
            && info.key().length == Der.octetsOf(new byte[size]).encode().length;
    return isWrapped ? Der.parse(info.key()).octets() : info.key();
  }

  @Override
  public byte[] wrapPublic(byte[] raw) {
    return standard.wrapPublic(raw);
  }

  @Override
  public byte[] wrapPrivate(byte[] raw) {
    return standard.wrapPrivate(raw);
  }
}
