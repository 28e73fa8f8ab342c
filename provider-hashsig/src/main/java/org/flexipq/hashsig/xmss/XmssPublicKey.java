package org.flexipq.hashsig.xmss;

import java.io.Serial;
import java.util.Map;
import java.util.OptionalLong;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.state.StatefulPublicKey;
import org.flexipq.core.hash.Fingerprints;

/** The root of the top tree, and the public seed. */
final class XmssPublicKey extends FlexiPublicKey implements RawKey, StatefulPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient XmssParameters parameters;
  private final byte[] root;
  private final byte[] seed;
  private final String fingerprint;

  XmssPublicKey(XmssParameters parameters, byte[] root, byte[] seed) {
    this.parameters = parameters;
    this.root = root;
    this.seed = seed;
    // No parameters: keys with one root share their one-time keys, whatever they are called.
    fingerprint = Fingerprints.of("XMSS", root, seed);
  }

  byte[] root() {
    return root;
  }

  byte[] seed() {
    return seed;
  }

  @Override
  public OptionalLong indexOf(byte[] signature) {
    if (signature.length != parameters.outputSize()) {
      return OptionalLong.empty();
    }
    long index = KeyedHashes.fromByte(signature, 0, parameters.indexSize());
    return index >>> parameters.height() == 0 ? OptionalLong.of(index) : OptionalLong.empty();
  }

  /** Returns RFC 8391's bare key. A free shape has no identifier, so its key starts at the root. */
  @Override
  public byte[] raw() {
    byte[] id =
        parameters.id() == 0 ? new byte[0] : KeyedHashes.toByte(parameters.id(), Integer.BYTES);
    return Bytes.concat(id, root, seed);
  }

  @Override
  public XmssParameters parameterSet() {
    return parameters;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public String getAlgorithm() {
    return parameters.variant().name();
  }

  @Override
  public byte[] getEncoded() {
    return PublicKeyEncoding.encode(this);
  }

  @Override
  public Map<String, byte[]> otherEncodings() {
    return PublicKeyEncoding.others(this);
  }
}
