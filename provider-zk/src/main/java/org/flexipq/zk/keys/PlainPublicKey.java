package org.flexipq.zk.keys;

import java.io.Serial;
import java.util.Map;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.core.hash.Fingerprints;

/** A raw public key, in an OCTET STRING inside X.509. */
public final class PlainPublicKey extends FlexiPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient KeySet set;
  private final byte[] bytes;

  PlainPublicKey(KeySet set, byte[] bytes) {
    this.set = set;
    this.bytes = bytes;
  }

  public byte[] raw() {
    return bytes.clone();
  }

  @Override
  public KeySet parameterSet() {
    return set;
  }

  @Override
  public String fingerprint() {
    return Fingerprints.of(set.name(), bytes);
  }

  @Override
  public String getAlgorithm() {
    return set.algorithm();
  }

  @Override
  public byte[] getEncoded() {
    return KeyInfo.encodePublic(
        set.oid(), set.oidParameters().orElse(null), Der.octetsOf(bytes).encode());
  }

  @Override
  public Map<String, byte[]> otherEncodings() {
    return Map.of("raw", raw());
  }
}
