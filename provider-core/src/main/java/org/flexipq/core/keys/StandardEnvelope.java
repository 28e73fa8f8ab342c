package org.flexipq.core.keys;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.jspecify.annotations.Nullable;

/** An envelope with a fixed AlgorithmIdentifier, whose key field holds the raw key and no more. */
public final class StandardEnvelope implements Envelope {
  /** What the key field holds. That field is X.509's BIT STRING, or PKCS#8's OCTET STRING. */
  public enum Content {
    /** The raw key itself. */
    RAW,
    /** The DER of an OCTET STRING, with the raw key inside. */
    OCTET_STRING
  }

  private static final int SET_NAME_VERSION = 1;

  private final String setName;
  private final String oid;
  private final @Nullable Der parameters;
  private final boolean carriesName;
  private final Content ofPublic;
  private final Content ofPrivate;

  private StandardEnvelope(
      String setName,
      String oid,
      @Nullable Der parameters,
      boolean carriesName,
      Content ofPublic,
      Content ofPrivate) {
    this.setName = setName;
    this.oid = oid;
    this.parameters = parameters;
    this.carriesName = carriesName;
    this.ofPublic = ofPublic;
    this.ofPrivate = ofPrivate;
  }

  /** Returns an envelope with these parameters after the OID, or with none if they are null. */
  public static Envelope of(
      String setName, String oid, @Nullable Der parameters, Content ofPublic, Content ofPrivate) {
    return new StandardEnvelope(setName, oid, parameters, false, ofPublic, ofPrivate);
  }

  /**
   * Returns FlexiPQ's own envelope, for a scheme that has no standard one. All sets share the OID,
   * and the parameters are a version and the set's name.
   */
  public static Envelope namingSet(String setName, String oid) {
    Der parameters = Der.sequenceOf(Der.integerOf(SET_NAME_VERSION), Der.asciiOf(setName));
    return new StandardEnvelope(
        setName, oid, parameters, true, Content.OCTET_STRING, Content.OCTET_STRING);
  }

  @Override
  public String oid() {
    return oid;
  }

  @Override
  public Optional<String> setName(KeyInfo info) throws InvalidKeySpecException {
    if (carriesName) {
      List<Der> fields = info.parameters().sequence(2, 2);
      fields.get(0).integer("version", SET_NAME_VERSION, SET_NAME_VERSION);
      return Optional.of(fields.get(1).ascii());
    }
    if (parameters == null) {
      info.requireNoParameters();
      return Optional.of(setName);
    }
    boolean matches = Arrays.equals(info.parameters().encode(), parameters.encode());
    return matches ? Optional.of(setName) : Optional.empty();
  }

  @Override
  public byte[] unwrap(KeyInfo info) throws InvalidKeySpecException {
    Content content = info.isPrivate() ? ofPrivate : ofPublic;
    return content == Content.RAW ? info.key() : Der.parse(info.key()).octets();
  }

  @Override
  public byte[] wrapPublic(byte[] raw) {
    return KeyInfo.encodePublic(
        oid, parameters, ofPublic == Content.RAW ? raw : Der.octetsOf(raw).encode());
  }

  @Override
  public byte[] wrapPrivate(byte[] raw) {
    return ofPrivate == Content.RAW
        ? KeyInfo.encodePrivate(oid, parameters, raw)
        : KeyInfo.encodePrivate(oid, parameters, Der.octetsOf(raw));
  }
}
