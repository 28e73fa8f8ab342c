package org.flexipq.hashsig.sphincs;

import java.io.Serial;
import java.util.Arrays;
import java.util.Map;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.core.hash.Fingerprints;

/** The 32 masks, then the root of the top tree. */
final class SphincsPublicKey extends FlexiPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient SphincsParameters parameters;
  private final byte[] bytes;

  SphincsPublicKey(SphincsParameters parameters, byte[] bytes) {
    this.parameters = parameters;
    this.bytes = bytes;
  }

  byte[] bytes() {
    return bytes;
  }

  byte[] masks() {
    return Arrays.copyOf(bytes, SphincsParameters.MASKS_SIZE);
  }

  int[] root() {
    return NodeHashes.words(Arrays.copyOfRange(bytes, SphincsParameters.MASKS_SIZE, bytes.length));
  }

  @Override
  public SphincsParameters parameterSet() {
    return parameters;
  }

  @Override
  public String fingerprint() {
    return Fingerprints.of(parameters.name(), bytes);
  }

  @Override
  public String getAlgorithm() {
    return SphincsRegistrar.NAME;
  }

  @Override
  public byte[] getEncoded() {
    return KeyInfo.encodePublic(
        SphincsKeyFactory.oid(parameters), SphincsKeyFactory.keyParams(parameters), bytes);
  }

  @Override
  public Map<String, byte[]> otherEncodings() {
    return Map.of("raw", bytes.clone());
  }
}
