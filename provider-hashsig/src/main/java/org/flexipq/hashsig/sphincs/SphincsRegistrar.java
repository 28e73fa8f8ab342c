package org.flexipq.hashsig.sphincs;

import java.security.InvalidAlgorithmParameterException;
import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** Declares SPHINCS-256. It is public for {@link ServiceLoader}, not for applications. */
public final class SphincsRegistrar implements Registrar {
  static final String NAME = "SPHINCS256";
  static final String OWN_OID = "2.25.22774240716781424343158924895858890879.4.1";
  static final String BOUNCY_CASTLE_OID = "1.3.6.1.4.1.22554.2.1";

  @Override
  public void register() {
    Scheme.named(NAME, "SPHINCS-256", OWN_OID, BOUNCY_CASTLE_OID)
        .sets(
            List.of(NAME + "-SHA2", NAME + "-SHA3", NAME + "-BLAKE"),
            name -> SphincsParameters.named(name))
        .bouncyCastleSpecs(SphincsRegistrar::setName, "SPHINCS256KeyGenParameterSpec")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
        .engine(Registry.SIGNATURE, scheme -> SphincsSignature.plain(scheme))
        .engine(
            Registry.SIGNATURE,
            scheme -> SphincsSignature.preHashed(scheme, SphincsParameters.SHA2),
            "SHA512with" + NAME,
            BOUNCY_CASTLE_OID + ".2")
        .engine(
            Registry.SIGNATURE,
            scheme -> SphincsSignature.preHashed(scheme, SphincsParameters.SHA3),
            "SHA3-512with" + NAME,
            BOUNCY_CASTLE_OID + ".3")
        .register();
  }

  private static String setName(BouncyCastleSpec spec) throws InvalidAlgorithmParameterException {
    String digest = spec.get(String.class, "getTreeDigest");
    return switch (digest) {
      case "SHA512-256" -> NAME + "-SHA2";
      case "SHA3-256" -> NAME + "-SHA3";
      default ->
          throw new InvalidAlgorithmParameterException(NAME + " has no tree digest " + digest);
    };
  }
}
