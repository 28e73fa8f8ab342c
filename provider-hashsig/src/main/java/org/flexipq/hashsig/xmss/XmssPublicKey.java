package org.flexipq.hashsig.xmss;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Serial;
import java.util.HexFormat;
import java.util.Map;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.hash.HashFunction;

/** The root of the top tree, and the public seed. */
final class XmssPublicKey extends FlexiPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient XmssParameters parameters;
  private final byte[] root;
  private final byte[] seed;
  private final String fingerprint;

  XmssPublicKey(XmssParameters parameters, byte[] root, byte[] seed) {
    this.parameters = parameters;
    this.root = root;
    this.seed = seed;
    // Counters are filed under this, so it must never change. It leaves the parameters out: keys
    // with one root share their one-time keys, whatever they are called.
    byte[] identity = Bytes.concat("XMSS".getBytes(US_ASCII), root, seed);
    fingerprint = HexFormat.of().formatHex(HashFunction.SHA_256.newDigest(32).digest(identity));
  }

  byte[] root() {
    return root;
  }

  byte[] seed() {
    return seed;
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
