package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.crypto.AEADBadTagException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.AlgorithmParameterGenerator;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.BlockCipher;
import org.flexipq.api.Cipher;
import org.flexipq.api.NoSuchModeException;
import org.flexipq.api.Registry;
import org.flexipq.api.SecretKeyFactory;
import org.flexipq.api.SecretKeyGenerator;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every generator, factory and encoder of secret keys and parameters, through both APIs. */
class SecretsContractTest {
  static List<String> keyGenerators() {
    return Registry.getAlgorithms(Registry.SECRET_KEY_GENERATOR);
  }

  static List<String> keyFactories() {
    return Registry.getAlgorithms(Registry.SECRET_KEY_FACTORY);
  }

  static List<String> parameterGenerators() {
    // Those of key pairs draw nothing, and have no peer.
    return Registry.getAlgorithms(Registry.ALG_PARAM_GENERATOR).stream()
        .filter(name -> Registry.getNames(Registry.KEY_PAIR_GENERATOR, name).isEmpty())
        .toList();
  }

  static List<String> randoms() {
    return Registry.getAlgorithms(Registry.SECURE_RANDOM);
  }

  @ParameterizedTest
  @MethodSource("keyGenerators")
  void generatorMakesTheJdksKeyFromTheSameRandomness(String name) throws Exception {
    var peer = javax.crypto.KeyGenerator.getInstance(name, "SunJCE");
    var jca = javax.crypto.KeyGenerator.getInstance(name, Api.PROVIDER);
    SecretKeyGenerator own = Registry.getSecretKeyGenerator(name);
    assertThat(own.generateKey()).isNotEqualTo(own.generateKey());

    peer.init(seeded());
    jca.init(seeded());
    assertThat(jca.generateKey()).isEqualTo(peer.generateKey());
    peer.init(192, seeded());
    own.init(192, seeded());
    assertThat(own.generateKey()).isEqualTo(peer.generateKey());
    assertThatThrownBy(() -> jca.init(new IvParameterSpec(new byte[8])))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @ParameterizedTest
  @MethodSource("keyFactories")
  void factoryTurnsASpecIntoAKeyAndBack(String name) throws Exception {
    KeySpec spec =
        name.startsWith("PB")
            ? new PBEKeySpec("pässword".toCharArray(), new byte[8], 3, 256)
            : new SecretKeySpec(Samples.bytes(32, 1), name);
    var jca = javax.crypto.SecretKeyFactory.getInstance(name, Api.PROVIDER);
    SecretKeyFactory own = Registry.getSecretKeyFactory(name);

    SecretKey key = own.generateSecret(spec);

    assertThat(key.getAlgorithm()).isEqualTo(name);
    assertThat(jca.generateSecret(own.getKeySpec(key, spec.getClass())).getEncoded())
        .isEqualTo(key.getEncoded());
    assertThat(jca.translateKey(key).getEncoded()).isEqualTo(key.getEncoded());
    assertThatThrownBy(() -> jca.generateSecret(new X509EncodedKeySpec(new byte[8])))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> jca.getKeySpec(key, X509EncodedKeySpec.class))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> jca.translateKey(new SecretKeySpec(new byte[8], "DES")))
        .isInstanceOf(InvalidKeyException.class);
  }

  @ParameterizedTest
  @MethodSource("parameterGenerators")
  void parametersAreFreshAndPassToThePeerAndBack(String name) throws Exception {
    AlgorithmParameterGenerator generator = Registry.getAlgParamGenerator(name);
    var jca = java.security.AlgorithmParameterGenerator.getInstance(name, Api.PROVIDER);
    AlgorithmParameters own = Registry.getAlgParams(name);
    AlgorithmParameterSpec spec = generator.generateParameters();
    own.init(spec);
    byte[] encoding = own.getEncoded();

    jca.init(spec);
    assertThat(jca.generateParameters().getEncoded())
        .hasSameSizeAs(encoding)
        .isNotEqualTo(encoding);
    assertThatThrownBy(() -> jca.init(7)).isInstanceOf(InvalidParameterException.class);

    var peer = java.security.AlgorithmParameters.getInstance(name, "SunJCE");
    peer.init(encoding);
    own.init(peer.getEncoded());
    own.init(own.getParameterSpec(spec.getClass()));
    assertThat(own.getEncoded()).isEqualTo(encoding);
    assertThatThrownBy(() -> own.getParameterSpec(NamedParameterSpec.class))
        .isInstanceOf(InvalidParameterSpecException.class);
    for (int length = 0; length < encoding.length; length++) {
      byte[] cut = Arrays.copyOf(encoding, length);
      assertThatThrownBy(() -> own.init(cut)).isInstanceOf(IOException.class);
    }
  }

  @ParameterizedTest
  @MethodSource("randoms")
  void randomnessIsFreshAndStaysOutOfTheJca(String name) throws Exception {
    assertThat(Registry.getSecureRandom(name).nextLong())
        .isNotEqualTo(Registry.getSecureRandom(name).nextLong());
    assertThat(Api.PROVIDER.getServices())
        .noneMatch(service -> service.getType().equals("SecureRandom"));
  }

  @Test
  void blockCipherTakesItsModeAndPaddingOnceAndDefaultsToCbc() throws Exception {
    SecretKey key = new SecretKeySpec(new byte[16], "AES");
    IvParameterSpec iv = new IvParameterSpec(Samples.bytes(16, 1));
    BlockCipher chosen = Registry.getBlockCipher("AES");
    assertThatThrownBy(() -> chosen.setMode("XTS")).isInstanceOf(NoSuchModeException.class);
    chosen.setMode("ctr");
    chosen.setMode("ECB");

    for (var pair :
        Map.of(chosen, "AES/CTR/NoPadding", Registry.getBlockCipher("AES"), "AES/CBC/PKCS5Padding")
            .entrySet()) {
      var peer = javax.crypto.Cipher.getInstance(pair.getValue(), "SunJCE");
      peer.init(javax.crypto.Cipher.ENCRYPT_MODE, key, iv);
      pair.getKey().initEncrypt(key, iv);
      assertThat(pair.getKey().doFinal(new byte[21])).isEqualTo(peer.doFinal(new byte[21]));
    }
    assertThatThrownBy(() -> Registry.getCipher("AES/XTS/NoPadding"))
        .isInstanceOf(NoSuchModeException.class);
    assertThatThrownBy(() -> Registry.getBlockCipher("AES/CBC/Straw"))
        .isInstanceOf(NoSuchPaddingException.class);
    assertThatThrownBy(() -> javax.crypto.Cipher.getInstance("AES", Api.PROVIDER))
        .isInstanceOf(NoSuchAlgorithmException.class);
  }

  @Test
  void gcmAuthenticatesAssociatedDataAndNeverReusesAnIv() throws Exception {
    SecretKey key = new SecretKeySpec(new byte[32], "AES");
    Cipher own = Registry.getCipher("AES-GCM");
    var jca = javax.crypto.Cipher.getInstance("AES/GCM/NoPadding", Api.PROVIDER);
    own.initEncrypt(key);
    own.updateAAD(ByteBuffer.wrap(new byte[] {1}));
    byte[] sealed = own.doFinal(new byte[5]);

    assertThatThrownBy(own::doFinal).isInstanceOf(IllegalStateException.class);
    jca.init(javax.crypto.Cipher.DECRYPT_MODE, key, own.getParameters());
    jca.updateAAD(new byte[] {1});
    assertThat(jca.doFinal(sealed)).isEqualTo(new byte[5]);
    assertThatThrownBy(() -> jca.doFinal(sealed)).isInstanceOf(AEADBadTagException.class);
  }

  private static SecureRandom seeded() throws NoSuchAlgorithmException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(1);
    return random;
  }
}
