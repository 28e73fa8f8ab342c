package org.flexipq.hashsig.xmss;

import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.core.hash.HashFunction;

/** Announces XMSS and XMSS^MT. It is public for {@link ServiceLoader}, not for applications. */
public final class XmssRegistrar implements Registrar {
  /** For {@link ServiceLoader}. */
  public XmssRegistrar() {}

  @Override
  public void register() {
    for (Variant variant : Variant.values()) {
      String[] names = {
        variant.name(),
        variant.rfc9802Oid,
        variant.draftOid,
        variant.bouncyCastleOid,
        variant.ownOid
      };
      Registry.add(Registry.KEY_PAIR_GENERATOR, () -> XmssKeyPairGenerator.create(variant), names);
      Registry.add(Registry.KEY_FACTORY, () -> XmssKeyFactory.create(variant), names);
      Registry.add(Registry.SIGNATURE, () -> XmssSignature.plain(variant), names);

      List<String> sets = variant.standardSets();
      for (String set : sets) {
        Registry.add(Registry.ALG_PARAM_SPEC, () -> standardSet(set), set);
      }
      Registry.addStandardAlgParams(List.of(names), sets);
      addBouncyCastleNames(variant);
    }
  }

  /** The numbers are the last arcs of Bouncy Castle's OIDs. */
  private static void addBouncyCastleNames(Variant variant) {
    addDigestNamed(variant, "SHA256", HashFunction.SHA_256, 5);
    addDigestNamed(variant, "SHA512", HashFunction.SHA_512, 6);
    addDigestNamed(variant, "SHAKE128", HashFunction.SHAKE128, 7);
    addDigestNamed(variant, "SHAKE256", HashFunction.SHAKE256, 8);
    addPreHashed(variant, "SHA256", HashFunction.SHA_256, 32, 1);
    addPreHashed(variant, "SHA512", HashFunction.SHA_512, 64, 2);
    addPreHashed(variant, "SHAKE128", HashFunction.SHAKE128, 32, 9);
    addPreHashed(variant, "SHAKE256", HashFunction.SHAKE256, 64, 10);
    addPreHashed(variant, "SHAKE128(512)", HashFunction.SHAKE128, 64, 3);
    addPreHashed(variant, "SHAKE256(1024)", HashFunction.SHAKE256, 128, 4);
  }

  private static void addDigestNamed(Variant variant, String digest, HashFunction hash, int arc) {
    Registry.add(
        Registry.SIGNATURE,
        () -> XmssSignature.onlyFor(variant, hash),
        variant + "-" + digest,
        variant.bouncyCastleOid + "." + arc);
  }

  private static void addPreHashed(
      Variant variant, String digest, HashFunction hash, int length, int arc) {
    String name = digest + "with" + variant;
    Registry.add(
        Registry.SIGNATURE,
        () -> XmssSignature.preHashed(variant, hash, length),
        name,
        name + "-" + hash.name().replace("_", ""),
        variant.bouncyCastleOid + "." + arc);
  }

  private static AlgorithmParameterSpec standardSet(String name) {
    return XmssParameters.named(name);
  }
}
