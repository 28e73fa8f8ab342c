package org.flexipq.core.symmetric;

import java.security.DrbgParameters;
import java.security.SecureRandom;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.flexipq.api.AlgorithmParameterGenerator;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.BlockCipher;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyDerivation;
import org.flexipq.api.Mac;
import org.flexipq.api.Mode;
import org.flexipq.api.PaddingScheme;
import org.flexipq.api.SecretKeyFactory;
import org.flexipq.api.SecretKeyGenerator;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.core.hash.Hmac;

/** Makes this package's engines, so that registering them loads none. */
public final class Symmetric {

  private Symmetric() {}

  public static Mac mac(String name) {
    return new JdkMac(name);
  }

  public static KeyDerivation hkdf(String hmac) {
    return new Hkdf(new Hmac(hmac));
  }

  public static KeyDerivation pbkdf2(String hmac) {
    return new Pbkdf2(new Hmac(hmac));
  }

  public static SecretKeyGenerator keyGenerator(String name) {
    return new JdkKeyGenerator(name);
  }

  public static SecretKeyFactory rawKeyFactory(String name) {
    return new RawKeyFactory(name);
  }

  public static SecretKeyFactory pbkdf2Factory(String name) {
    return new JdkKeyFactory(name);
  }

  public static SecretKeyFactory passwordFactory() {
    return new PasswordFactory();
  }

  public static BlockCipher aes() {
    return new Aes();
  }

  public static Cipher gcm() {
    return new AesGcm();
  }

  public static Cipher pbes2() {
    return new Pbes2();
  }

  public static Mode mode(String name) {
    return switch (name) {
      case "CBC" -> new Modes.Cbc();
      case "CFB" -> new Modes.Cfb();
      case "OFB" -> new Modes.Ofb();
      case "CTR" -> new Modes.Ctr();
      case "ECB" -> new Modes.Ecb();
      default -> throw new IllegalArgumentException(name);
    };
  }

  public static PaddingScheme padding(String name) {
    return switch (name) {
      case "PKCS5Padding" -> new Paddings.Pkcs5();
      case "OneAndZeroesPadding" -> new Paddings.OneAndZeroes();
      case "NoPadding" -> new Paddings.None();
      default -> throw new IllegalArgumentException(name);
    };
  }

  public static AlgorithmParameters parameters(String name) {
    return switch (name) {
      case "AES" -> new JdkParameters(name, IvParameterSpec.class);
      case "GCM" -> new JdkParameters(name, GCMParameterSpec.class);
      case "PBES2" -> new Pbes2Parameters();
      default -> throw new IllegalArgumentException(name);
    };
  }

  public static AlgorithmParameterGenerator parameterGenerator(String name) {
    return new FreshParameters(name);
  }

  /** Returns a generator of SP 800-90A with 256 bits of strength. */
  public static SecureRandom drbg() {
    var parameters = DrbgParameters.instantiation(256, DrbgParameters.Capability.RESEED_ONLY, null);
    return JdkProviders.find(
        (name, provider) -> SecureRandom.getInstance(name, parameters, provider),
        "DRBG",
        JdkProviders.SUN);
  }

  static <T> T fromJdk(JdkProviders.Lookup<T> lookup, String name) {
    return JdkProviders.find(lookup, name, JdkProviders.SUN_JCE);
  }
}
