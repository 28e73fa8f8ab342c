package org.flexipq.hashsig.xmss;

import java.security.InvalidAlgorithmParameterException;
import java.util.Map;
import org.flexipq.api.internal.BouncyCastleSpec;

/** Reads Bouncy Castle's {@code XMSSParameterSpec} and {@code XMSSMTParameterSpec}. */
final class BouncyCastleSpecs {
  /** The hash that each "tree digest" stands for. Without a length, they are those of RFC 8391. */
  private static final Map<String, XmssHash> HASHES =
      Map.of(
          "SHA256", XmssHash.SHA2_256,
          "SHA512", XmssHash.SHA2_512,
          "SHAKE128", XmssHash.SHAKE_256,
          "SHAKE256", XmssHash.SHAKE_512,
          "SHA256/192", XmssHash.SHA2_192,
          "SHAKE256/256", XmssHash.SHAKE256_256,
          "SHAKE256/192", XmssHash.SHAKE256_192);

  private BouncyCastleSpecs() {}

  static String setName(Variant variant, BouncyCastleSpec spec)
      throws InvalidAlgorithmParameterException {
    String digest = spec.get(String.class, "getTreeDigest");
    XmssHash hash = HASHES.get(digest);
    if (hash == null) {
      throw new InvalidAlgorithmParameterException(variant + " has no tree digest " + digest);
    }
    String shape = spec.get(Integer.class, "getHeight").toString();
    return variant.setName(
        hash, variant == Variant.XMSS ? shape : shape + "/" + spec.get(Integer.class, "getLayers"));
  }
}
