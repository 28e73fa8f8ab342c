package org.flexipq.crystals;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.testkit.Samples;

/** Makes the keys of any set of this module, through the Registry. */
public final class Keys {
  private Keys() {}

  public static ParameterSet set(String name) throws GeneralSecurityException {
    return (ParameterSet) Registry.getAlgParamSpec(name);
  }

  public static KeyPair seeded(String set, long seed) throws GeneralSecurityException {
    return generate(set, Samples.random(seed));
  }

  public static KeyPair fromSeed(String set, byte[] seed) throws GeneralSecurityException {
    return generate(set, Samples.replaying(seed));
  }

  public static PublicKey rawPublic(String set, byte[] raw) throws GeneralSecurityException {
    return Registry.getKeyFactory(set).generatePublic(new RawKeySpec(set(set), raw));
  }

  public static PrivateKey rawPrivate(String set, byte[] raw) throws GeneralSecurityException {
    return Registry.getKeyFactory(set).generatePrivate(new RawKeySpec(set(set), raw));
  }

  public static PublicKey decodePublic(String set, byte[] der) throws GeneralSecurityException {
    return Registry.getKeyFactory(set).generatePublic(new X509EncodedKeySpec(der));
  }

  public static PrivateKey decodePrivate(String set, byte[] der) throws GeneralSecurityException {
    return Registry.getKeyFactory(set).generatePrivate(new PKCS8EncodedKeySpec(der));
  }

  public static byte[] raw(Key key) {
    return ((RawKey) key).raw();
  }

  /** Returns the standard's dk or sk. */
  public static byte[] expanded(PrivateKey key) throws GeneralSecurityException {
    return raw(((SeededKey) key).inForm(SeededKey.Form.EXPANDED));
  }

  public static KEM.Encapsulated encapsulate(PublicKey key, byte[] randomness)
      throws GeneralSecurityException {
    return Registry.getKEM(key.getAlgorithm())
        .newEncapsulator(key, null, Samples.replaying(randomness))
        .encapsulate();
  }

  public static byte[] decapsulate(PrivateKey key, byte[] ciphertext)
      throws GeneralSecurityException {
    return Registry.getKEM(key.getAlgorithm()).newDecapsulator(key).decapsulate(ciphertext);
  }

  private static KeyPair generate(String set, SecureRandom random) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(set);
    generator.initialize(new NamedParameterSpec(set), random);
    return generator.genKeyPair();
  }
}
