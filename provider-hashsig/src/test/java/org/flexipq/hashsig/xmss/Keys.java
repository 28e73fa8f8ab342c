package org.flexipq.hashsig.xmss;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.testkit.Samples;

/** Short ways to make and use keys. */
final class Keys {
  static final byte[] MESSAGE = "firmware".getBytes(US_ASCII);

  private Keys() {}

  static StatefulKey generate(String set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm(set));
    generator.initialize(new NamedParameterSpec(set));
    return (StatefulKey) generator.genKeyPair().getPrivate();
  }

  static XmssSeeds seeds(String set, XmssDerivation derivation) {
    XmssParameters parameters = XmssParameters.named(set);
    int n = parameters.n();
    return new XmssSeeds(
        parameters, derivation, Samples.bytes(n, 1), Samples.bytes(n, 2), Samples.bytes(n, 3));
  }

  static StatefulKey fromSeeds(XmssSeeds seeds) throws GeneralSecurityException {
    return (StatefulKey)
        Registry.getKeyFactory(algorithm(seeds.parameters().name())).generatePrivate(seeds);
  }

  /** Returns a copy whose counter is new, and stands at an index. */
  static StatefulKey at(StatefulKey key, long index) throws StateException {
    StatefulKey copy = key.using(Counters.in(StateStore.inMemory()).withWarningAt(0));
    copy.adopt(index);
    return copy;
  }

  static byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException {
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    return signer.sign(message);
  }

  static boolean verifies(PublicKey key, byte[] message, byte[] signature)
      throws GeneralSecurityException {
    Signature verifier = Registry.getSignature(key.getAlgorithm());
    verifier.initVerify(key);
    return verifier.verify(message, signature);
  }

  static long indexOf(FlexiKey key, byte[] signature) {
    return KeyedHashes.fromByte(signature, 0, ((XmssParameters) key.parameterSet()).indexSize());
  }

  static byte[] sha256(byte[] bytes) {
    return HashFunction.SHA_256.newDigest(32).digest(bytes);
  }

  private static String algorithm(String set) {
    return set.substring(0, set.indexOf('-'));
  }
}
