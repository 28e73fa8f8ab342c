package org.flexipq.core;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BuiltIns;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.symmetric.Symmetric;

/**
 * Adds hashes, MACs, key derivation and ciphers. Those that a stored format uses are added as
 * {@link BuiltIns}. It is public for {@link ServiceLoader}, not for applications.
 *
 * <p>A method reference to {@link Symmetric} would load all its engines when the Registry starts,
 * so the suppliers are lambdas.
 */
public final class CoreRegistrar implements Registrar {
  private static final String NIST_HASH = "2.16.840.1.101.3.4.2.";
  private static final String RSA_HASH = "1.2.840.113549.2.";

  /** For {@link ServiceLoader}. */
  public CoreRegistrar() {}

  @Override
  public void register() {
    addHash(61, RSA_HASH + 7, "SHA-1", "SHA1", "SHA", "1.3.14.3.2.26");
    addHash(112, RSA_HASH + 8, "SHA-224", "SHA224", NIST_HASH + 4);
    addHash(128, RSA_HASH + 9, "SHA-256", "SHA256", NIST_HASH + 1);
    addHash(192, RSA_HASH + 10, "SHA-384", "SHA384", NIST_HASH + 2);
    addHash(256, RSA_HASH + 11, "SHA-512", "SHA512", NIST_HASH + 3);
    addHash(112, RSA_HASH + 12, "SHA-512/224", "SHA512/224", NIST_HASH + 5);
    addHash(128, RSA_HASH + 13, "SHA-512/256", "SHA512/256", NIST_HASH + 6);
    addHash(112, NIST_HASH + 13, "SHA3-224", NIST_HASH + 7);
    addHash(128, NIST_HASH + 14, "SHA3-256", NIST_HASH + 8);
    addHash(192, NIST_HASH + 15, "SHA3-384", NIST_HASH + 9);
    addHash(256, NIST_HASH + 16, "SHA3-512", NIST_HASH + 10);
    Registry.add(
        Registry.MESSAGE_DIGEST,
        () -> HashFunction.SHAKE128.newDigest(32),
        "SHAKE128-256",
        "SHAKE128",
        NIST_HASH + 11);
    Registry.add(
        Registry.MESSAGE_DIGEST,
        () -> HashFunction.SHAKE256.newDigest(64),
        "SHAKE256-512",
        "SHAKE256",
        NIST_HASH + 12);
    for (int bits : new int[] {224, 256, 384, 512}) {
      Registry.add(Registry.MESSAGE_DIGEST, () -> HashFunction.keccak(bits / 8), "Keccak-" + bits);
    }

    for (String hash : List.of("SHA256", "SHA384", "SHA512")) {
      BuiltIns.add(Registry.KEY_DERIVATION, () -> Symmetric.hkdf("Hmac" + hash), "HKDF-" + hash);
    }
    for (String hash : List.of("SHA1", "SHA224", "SHA256", "SHA384", "SHA512")) {
      String name = "PBKDF2WithHmac" + hash;
      Registry.add(Registry.KEY_DERIVATION, () -> Symmetric.pbkdf2("Hmac" + hash), name);
      Registry.add(Registry.SECRET_KEY_FACTORY, () -> Symmetric.pbkdf2Factory(name), name);
    }
    Registry.add(Registry.SECURE_RANDOM, () -> Symmetric.drbg(), "DRBG");
    addCiphers();
  }

  /** Adds a hash of the JDK's, with the bits of its collision resistance, and its HMAC. */
  private static void addHash(int bits, String hmacOid, String... names) {
    Registry.add(Registry.MESSAGE_DIGEST, () -> HashFunction.ofJdk(names[0], bits), names);
    String hmac = "Hmac" + names[0].replace("SHA-", "SHA");
    Registry.add(Registry.MAC, () -> Symmetric.mac(hmac), hmac, hmacOid);
    addKeys(hmac, hmacOid);
  }

  private static void addKeys(String... names) {
    Registry.add(Registry.SECRET_KEY_GENERATOR, () -> Symmetric.keyGenerator(names[0]), names);
    Registry.add(Registry.SECRET_KEY_FACTORY, () -> Symmetric.rawKeyFactory(names[0]), names);
  }

  private static void addCiphers() {
    Registry.add(Registry.BLOCK_CIPHER, () -> Symmetric.aes(), "AES");
    addKeys("AES");
    for (String mode : List.of("CBC", "CFB", "OFB", "CTR", "ECB")) {
      Registry.add(Registry.MODE, () -> Symmetric.mode(mode), mode);
    }
    for (String names :
        List.of("PKCS5Padding PKCS7Padding", "OneAndZeroesPadding ISO7816-4Padding", "NoPadding")) {
      String[] all = names.split(" ", -1);
      Registry.add(Registry.PADDING_SCHEME, () -> Symmetric.padding(all[0]), all);
    }
    String[] pbes2 = {"PBES2", "1.2.840.113549.1.5.13"};
    BuiltIns.add(Registry.CIPHER, () -> Symmetric.gcm(), "AES/GCM/NoPadding", "AES-GCM");
    BuiltIns.add(Registry.CIPHER, () -> Symmetric.pbes2(), pbes2);
    Registry.add(Registry.SECRET_KEY_FACTORY, () -> Symmetric.passwordFactory(), pbes2);
    for (String[] names : new String[][] {{"AES"}, {"GCM"}, pbes2}) {
      BuiltIns.add(Registry.ALG_PARAMS, () -> Symmetric.parameters(names[0]), names);
      Registry.add(
          Registry.ALG_PARAM_GENERATOR, () -> Symmetric.parameterGenerator(names[0]), names);
    }
  }
}
