package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.crypto.spec.IvParameterSpec;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the keys of every scheme promise, through both APIs. */
@ParameterizedClass
@MethodSource("algorithms")
class KeyContractTest {
  private final String name;
  private final Api api;
  private final Api.Factory factory;
  private final FlexiPublicKey publicKey;
  private final FlexiPrivateKey privateKey;

  KeyContractTest(SchemeService service, Api api) throws Exception {
    name = service.name();
    this.api = api;
    factory = api.factory(name);
    KeyPair keys = SampleKeys.of(service.scheme());
    publicKey = (FlexiPublicKey) keys.getPublic();
    privateKey = (FlexiPrivateKey) keys.getPrivate();
  }

  static Stream<Arguments> algorithms() {
    return Api.each(Registry.KEY_FACTORY);
  }

  @Test
  void defaultSetIsListedFirstAndIsLegacyOnlyIfAllAre() throws Exception {
    FlexiKey key = (FlexiKey) api.generator(name).generate().get().getPublic();
    List<ParameterSet> sets = new ArrayList<>();
    for (String set : Registry.getStandardAlgParams(name)) {
      sets.add(
          Registry.getKeyPairGenerator(name)
              .setOfKeys((ParameterSet) Registry.getAlgParamSpec(set)));
    }

    assertThat(key.parameterSet())
        .as("the first set, which needs an equals method or one instance")
        .isEqualTo(sets.get(0));
    if (key.parameterSet().label().status() == SecurityLabel.Status.LEGACY) {
      assertThat(sets)
          .extracting(set -> set.label().status())
          .containsOnly(SecurityLabel.Status.LEGACY);
    }
  }

  @Test
  void generatorTakesASetByNameAndRefusesOthers() throws Exception {
    Api.Generator generator = api.generator(name);
    generator.initialize().on(new NamedParameterSpec(publicKey.parameterSet().name()));
    for (var wrong :
        Arrays.asList(
            null,
            new NamedParameterSpec("none"),
            new ECGenParameterSpec("secp256r1"),
            new IvParameterSpec(new byte[8]))) {
      assertThatThrownBy(() -> generator.initialize().on(wrong))
          .isInstanceOf(InvalidAlgorithmParameterException.class);
    }
    assertThatThrownBy(() -> generator.initializeSize().on(77))
        .isInstanceOf(InvalidParameterException.class);

    FlexiKey key = (FlexiKey) generator.generate().get().getPrivate();

    assertThat(key.parameterSet()).isEqualTo(publicKey.parameterSet());
    assertThat(key).isNotEqualTo(privateKey);
  }

  @Test
  void keysDescribeThemselvesAsTheJdkExpects() throws Exception {
    assertThat(List.of(publicKey.getAlgorithm(), privateKey.getAlgorithm())).containsOnly(name);
    assertThat(List.of(publicKey.getFormat(), privateKey.getFormat()))
        .containsExactly("X.509", "PKCS#8");
    assertThat(privateKey.getParams()).isEqualTo(publicKey.getParams());
    // keytool takes the name in a NamedParameterSpec for that of the signature algorithm.
    boolean setIsAService =
        !Registry.getNames(Registry.KEY_FACTORY, publicKey.parameterSet().name()).isEmpty();
    assertThat(publicKey.getParams() instanceof NamedParameterSpec).isEqualTo(setIsAService);
    if (setIsAService) {
      assertThat(Registry.getNames(Registry.KEY_FACTORY, publicKey.parameterSet().name()))
          .as("the names of a family's set must include the OID of its keys")
          .contains(KeyInfo.parse(publicKey.getEncoded()).oid());
    }
    if (!(privateKey instanceof SingleUseKey)) {
      assertThat(privateKey.publicKey()).isEqualTo(publicKey);
      assertThat(privateKey).hasToString(publicKey.toString().replace("public", "private"));
    }
  }

  @Test
  void keysComeBackEqualFromEveryForm() throws Exception {
    assertThat(factory.translate().on(SampleKeys.foreign(publicKey))).isEqualTo(publicKey);
    assertThat(factory.translate().on(SampleKeys.foreign(privateKey))).isEqualTo(privateKey);
    assertThat(factory.generatePublic().on(factory.spec().on(publicKey).on(EncodedKeySpec.class)))
        .isEqualTo(publicKey);
    assertThat(
            factory
                .generatePrivate()
                .on(factory.spec().on(privateKey).on(PKCS8EncodedKeySpec.class)))
        .isEqualTo(privateKey);
    for (Key key : List.of(publicKey, privateKey)) {
      Arrays.fill(key.getEncoded(), (byte) 0);
      assertThat(KeyFiles.decode(KeyFiles.toPem(key))).isEqualTo(key).hasSameHashCodeAs(key);
      assertThat(Samples.serialisedCopy(key)).isEqualTo(key);
    }
  }

  /**
   * RFC 5958 puts a public key's bits into its private key's encoding, which names one algorithm
   * for both. That is how the JDK's {@code PEMEncoder} and {@code PEMDecoder} pass a pair.
   */
  @Test
  void publicKeyComesBackUnderThePrivateKeysAlgorithm() throws Exception {
    Der algorithm = Der.parse(privateKey.getEncoded()).sequence(3, 5).get(1);
    Der bits = Der.parse(publicKey.getEncoded()).sequence(2, 2).get(1);

    assertThat(decode(publicKey, Der.sequenceOf(algorithm, bits).encode())).isEqualTo(publicKey);
  }

  @Test
  void wrongSpecsAndKeysGetCheckedExceptions() throws Exception {
    KeyPair other = SampleKeys.unrelated();
    for (byte[] bytes :
        List.of(
            privateKey.getEncoded(),
            other.getPublic().getEncoded(),
            Samples.resized(publicKey.getEncoded(), 1))) {
      assertRefused(() -> factory.generatePublic().on(new X509EncodedKeySpec(bytes)));
    }
    for (byte[] bytes :
        List.of(
            publicKey.getEncoded(),
            other.getPrivate().getEncoded(),
            Samples.resized(privateKey.getEncoded(), 1))) {
      assertRefused(() -> factory.generatePrivate().on(new PKCS8EncodedKeySpec(bytes)));
    }
    assertRefused(() -> factory.generatePublic().on(null));
    assertRefused(
        () -> factory.generatePrivate().on(new X509EncodedKeySpec(publicKey.getEncoded())));
    assertRefused(() -> factory.spec().on(publicKey).on(RSAPublicKeySpec.class));
    assertRefused(() -> factory.spec().on(other.getPublic()).on(X509EncodedKeySpec.class));
    assertThatThrownBy(() -> factory.translate().on(null)).isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void damagedEncodingsNeverGetAnUncheckedException() {
    Random random = new Random(1);
    for (Key key : List.of(publicKey, privateKey)) {
      byte[] good = key.getEncoded();
      for (int i = 0; i < 1000; i++) {
        byte[] changed = good.clone();
        changed[random.nextInt(Math.min(good.length, 128))] = (byte) random.nextInt();
        assertThat(catchThrowable(() -> decode(key, changed)))
            .satisfiesAnyOf(
                e -> assertThat(e).isNull(),
                e -> assertThat(e).isInstanceOf(InvalidKeySpecException.class));
        assertRefused(() -> decode(key, Arrays.copyOf(good, random.nextInt(good.length))));
      }
    }
  }

  @Test
  void destroyedKeyIsRefusedAndLeavesItsCopies() throws Exception {
    PrivateKey copy = (PrivateKey) decode(privateKey, privateKey.getEncoded());

    copy.destroy();

    assertThat(copy.isDestroyed()).isTrue();
    assertThat(privateKey.isDestroyed()).isFalse();
    assertThat(copy).isNotEqualTo(privateKey);
    assertThatThrownBy(copy::getEncoded).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> factory.translate().on(copy)).isInstanceOf(InvalidKeyException.class);
  }

  private Key decode(Key like, byte[] encoding) throws GeneralSecurityException {
    return like instanceof PublicKey
        ? factory.generatePublic().on(new X509EncodedKeySpec(encoding))
        : factory.generatePrivate().on(new PKCS8EncodedKeySpec(encoding));
  }

  private static void assertRefused(Callable<?> call) {
    assertThatThrownBy(call::call).isInstanceOf(InvalidKeySpecException.class);
  }
}
