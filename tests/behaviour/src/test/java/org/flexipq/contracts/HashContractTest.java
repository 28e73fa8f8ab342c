package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.DigestException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Random;
import javax.crypto.SecretKey;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import org.flexipq.api.KeyDerivation;
import org.flexipq.api.Mac;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.DerivedKeySpec;
import org.flexipq.api.spec.HkdfParameterSpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every digest, MAC and key derivation in the Registry, through both APIs, against a peer. */
class HashContractTest {
  private final Random random = new Random(1);

  static List<String> digests() {
    // No peer has RFSB. Its own test has its designers' checksum.
    return Registry.getAlgorithms(Registry.MESSAGE_DIGEST).stream()
        .filter(name -> !name.startsWith("RFSB"))
        .toList();
  }

  static List<String> macs() {
    return Registry.getAlgorithms(Registry.MAC);
  }

  static List<String> derivations() {
    return Registry.getAlgorithms(Registry.KEY_DERIVATION);
  }

  @ParameterizedTest
  @MethodSource("digests")
  void digestAgreesWithThePeer(String name) throws Exception {
    List<String> names = Registry.getNames(Registry.MESSAGE_DIGEST, name);
    String oid = names.get(names.size() - 1);
    var peer = Peers.any(provider -> java.security.MessageDigest.getInstance(oid, provider));
    var jca = java.security.MessageDigest.getInstance(name, Api.PROVIDER);
    MessageDigest own = Registry.getMessageDigest(name);

    for (int i = 0; i < 100; i++) {
      byte[] message = bytes(600);
      own.update(message);
      own.reset();
      for (byte[] part : Peers.parts(random, message)) {
        own.update(part);
        jca.update(Peers.buffer(random, part));
      }
      jca.update((byte) i);
      var clone = (java.security.MessageDigest) jca.clone();
      assertThatThrownBy(() -> jca.digest(new byte[9], 0, 9)).isInstanceOf(DigestException.class);
      peer.update(message);

      assertThat(peer.digest(new byte[] {(byte) i}))
          .hasSize(jca.getDigestLength())
          .isEqualTo(own.digest(new byte[] {(byte) i}))
          .isEqualTo(jca.digest())
          .isEqualTo(clone.digest());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SHA-1, 'legacy, 61 bits'",
    "SHA-256, 'standard, 128 bits'",
    "SHAKE128, 'standard, 128 bits'",
    "SHAKE256, 'standard, 256 bits'"
  })
  void digestHasALabel(String name, String label) throws Exception {
    assertThat(Registry.getMessageDigest(name).label().orElseThrow()).hasToString(label);
  }

  @ParameterizedTest
  @MethodSource("macs")
  void macAgreesWithThePeer(String name) throws Exception {
    String oid = Registry.getNames(Registry.MAC, name).get(1);
    var peer = Peers.any(provider -> javax.crypto.Mac.getInstance(oid, provider));
    var jca = javax.crypto.Mac.getInstance(name, Api.PROVIDER);
    Mac own = Registry.getMac(name);
    assertThatThrownBy(own::doFinal).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> jca.init(SampleKeys.unrelated().getPublic()))
        .isInstanceOf(InvalidKeyException.class);

    for (int i = 0; i < 50; i++) {
      SecretKey key = new SecretKeySpec(Samples.bytes(1 + random.nextInt(200), i), name);
      byte[] message = bytes(600);
      peer.init(key);
      jca.init(key);
      own.init(key);
      own.doFinal(message);
      for (byte[] part : Peers.parts(random, message)) {
        own.update(part);
        jca.update(Peers.buffer(random, part));
      }
      var clone = (javax.crypto.Mac) jca.clone();

      assertThat(peer.doFinal(message))
          .hasSize(jca.getMacLength())
          .isEqualTo(own.doFinal())
          .isEqualTo(jca.doFinal())
          .isEqualTo(clone.doFinal());
    }
  }

  @ParameterizedTest
  @MethodSource("derivations")
  void derivationAgreesWithThePeer(String name) throws Exception {
    KeyDerivation own = Registry.getKeyDerivation(name);
    var jca = javax.crypto.SecretKeyFactory.getInstance(name, Api.PROVIDER);

    for (int i = 0; i < 50; i++) {
      byte[] secret = i == 0 ? new byte[0] : Samples.bytes(1 + random.nextInt(200), i);
      byte[] salt = i < 2 ? new byte[0] : bytes(80);
      int length = 1 + random.nextInt(200);
      AlgorithmParameterSpec spec =
          name.startsWith("HKDF")
              ? new HkdfParameterSpec(salt, bytes(80))
              : new PBEParameterSpec(salt, 1 + random.nextInt(9));
      byte[] expected =
          peerDerives(
              DigestFactory.getDigest(name.substring(name.indexOf("SHA"))), secret, spec, length);

      own.init(secret, spec);
      assertThat(own.deriveKey(length)).isEqualTo(expected);
      if (i > 0) {
        assertThat(
                jca.generateSecret(
                    new DerivedKeySpec(new SecretKeySpec(secret, "Generic"), spec, length, "AES")))
            .isEqualTo(new SecretKeySpec(expected, "AES"));
      }
    }
  }

  @Test
  void derivationRefusesWhatItCannotDo() throws Exception {
    KeyDerivation hkdf = Registry.getKeyDerivation("HKDF-SHA256");
    KeyDerivation pbkdf2 = Registry.getKeyDerivation("PBKDF2WithHmacSHA256");
    HkdfParameterSpec spec = new HkdfParameterSpec(new byte[0], new byte[0]);

    hkdf.init(new byte[32], spec);
    assertThatThrownBy(() -> hkdf.deriveKey(255 * 32 + 1))
        .isInstanceOf(InvalidParameterException.class);
    assertThatThrownBy(() -> hkdf.deriveKey(32)).isInstanceOf(IllegalStateException.class);
    for (var wrong :
        List.of(
            spec,
            new PBEParameterSpec(new byte[8], 0),
            new PBEParameterSpec(new byte[8], 10_000_001))) {
      assertThatThrownBy(() -> pbkdf2.init(new byte[8], wrong))
          .isInstanceOf(InvalidAlgorithmParameterException.class);
    }
  }

  private byte[] bytes(int most) {
    return Samples.bytes(random.nextInt(most), random.nextLong());
  }

  private static byte[] peerDerives(
      Digest digest, byte[] secret, AlgorithmParameterSpec spec, int length) {
    if (spec instanceof PBEParameterSpec password) {
      var generator = new PKCS5S2ParametersGenerator(digest);
      generator.init(secret, password.getSalt(), password.getIterationCount());
      return ((KeyParameter) generator.generateDerivedParameters(8 * length)).getKey();
    }
    var generator = new HKDFBytesGenerator(digest);
    generator.init(
        new HKDFParameters(
            secret, ((HkdfParameterSpec) spec).getSalt(), ((HkdfParameterSpec) spec).getInfo()));
    byte[] key = new byte[length];
    generator.generateBytes(key, 0, length);
    return key;
  }
}
