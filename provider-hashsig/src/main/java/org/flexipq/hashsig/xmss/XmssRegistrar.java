package org.flexipq.hashsig.xmss;

import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.core.hash.HashFunction;

/** Declares XMSS and XMSS^MT. It is public for {@link ServiceLoader}, not for applications. */
public final class XmssRegistrar implements Registrar {
  /** For {@link ServiceLoader}. */
  public XmssRegistrar() {}

  @Override
  public void register() {
    for (Variant variant : Variant.values()) {
      SchemeBuilder xmss =
          Scheme.named(
                  variant.name(),
                  variant.rfc9802Oid,
                  variant.draftOid,
                  variant.bouncyCastleOid,
                  variant.ownOid)
              .sets(variant.standardSets(), name -> XmssParameters.named(name))
              .unlistedSets(variant + "-", name -> XmssParameters.named(name))
              .cheapSet(variant == Variant.XMSS ? "XMSS-SHA2_10_256" : "XMSSMT-SHA2_20/4_256")
              .bouncyCastleSpecs(
                  spec -> BouncyCastleSpecs.setName(variant, spec), variant + "ParameterSpec")
              .engine(Registry.KEY_PAIR_GENERATOR, scheme -> XmssKeyPairGenerator.create(variant))
              .engine(Registry.KEY_FACTORY, scheme -> XmssKeyFactory.create(variant))
              .engine(Registry.SIGNATURE, scheme -> XmssSignature.plain(variant));
      addBouncyCastleNames(xmss, variant);
      xmss.register();
    }
  }

  /** The numbers are the last arcs of Bouncy Castle's OIDs. */
  private static void addBouncyCastleNames(SchemeBuilder xmss, Variant variant) {
    addDigestNamed(xmss, variant, "SHA256", HashFunction.SHA_256, 5);
    addDigestNamed(xmss, variant, "SHA512", HashFunction.SHA_512, 6);
    addDigestNamed(xmss, variant, "SHAKE128", HashFunction.SHAKE128, 7);
    addDigestNamed(xmss, variant, "SHAKE256", HashFunction.SHAKE256, 8);
    addPreHashed(xmss, variant, "SHA256", HashFunction.SHA_256, 32, 1);
    addPreHashed(xmss, variant, "SHA512", HashFunction.SHA_512, 64, 2);
    addPreHashed(xmss, variant, "SHAKE128", HashFunction.SHAKE128, 32, 9);
    addPreHashed(xmss, variant, "SHAKE256", HashFunction.SHAKE256, 64, 10);
    addPreHashed(xmss, variant, "SHAKE128(512)", HashFunction.SHAKE128, 64, 3);
    addPreHashed(xmss, variant, "SHAKE256(1024)", HashFunction.SHAKE256, 128, 4);
  }

  private static void addDigestNamed(
      SchemeBuilder xmss, Variant variant, String digest, HashFunction hash, int arc) {
    xmss.engine(
        Registry.SIGNATURE,
        scheme -> XmssSignature.onlyFor(variant, hash),
        variant + "-" + digest,
        variant.bouncyCastleOid + "." + arc);
  }

  private static void addPreHashed(
      SchemeBuilder xmss, Variant variant, String digest, HashFunction hash, int length, int arc) {
    String name = digest + "with" + variant;
    xmss.engine(
        Registry.SIGNATURE,
        scheme -> XmssSignature.preHashed(variant, hash, length),
        name,
        name + "-" + hash.name().replace("_", ""),
        variant.bouncyCastleOid + "." + arc);
  }
}
