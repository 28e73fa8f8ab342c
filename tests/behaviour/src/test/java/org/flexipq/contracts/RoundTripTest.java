package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.Key;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Cipher;
import org.flexipq.api.EngineType;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Identification;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Party;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.IdentificationSpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One round trip for each engine of each scheme, which is completed under each of the engine's
 * names and OIDs in both APIs. The full contracts run on a scheme's main engines alone.
 */
class RoundTripTest {
  private static final byte[] MESSAGE = Samples.bytes(16, 1);

  /** The engines whose input is a digest or a mu take this length alone. */
  private static final byte[] TO_SIGN = Samples.bytes(64, 1);

  private interface RoundTrip {
    void run(SchemeService service) throws Exception;
  }

  private static final Map<EngineType<?>, RoundTrip> ROUND_TRIPS =
      Map.of(
          Registry.KEY_PAIR_GENERATOR, RoundTripTest::generates,
          Registry.KEY_FACTORY, RoundTripTest::decodes,
          Registry.SIGNATURE, RoundTripTest::verifies,
          Registry.ASYMMETRIC_BLOCK_CIPHER, RoundTripTest::decrypts,
          Registry.ASYMMETRIC_HYBRID_CIPHER, RoundTripTest::decrypts,
          Registry.KEM, RoundTripTest::decapsulates,
          Registry.KEY_AGREEMENT, RoundTripTest::agrees,
          Registry.IDENTIFICATION, RoundTripTest::identifies,
          Registry.ALG_PARAMS, RoundTripTest::decodesParameters,
          Registry.ALG_PARAM_GENERATOR, RoundTripTest::choosesParameters);

  static List<SchemeService> services() {
    return SchemeService.all();
  }

  @ParameterizedTest
  @MethodSource("services")
  void engineWorksUnderEachOfItsNames(SchemeService service) throws Exception {
    RoundTrip roundTrip = ROUND_TRIPS.get(service.type());

    assertThat(roundTrip)
        .as("the round trip of a %s: add one to RoundTripTest.ROUND_TRIPS", service.type())
        .isNotNull();
    roundTrip.run(service);
  }

  /** The contracts follow the declarations, so they would not see any other engine. */
  @Test
  void everyEngineForKeyPairsIsDeclaredByAScheme() {
    // Symmetric ciphers have parameters too, and SecretsContractTest has those.
    List<EngineType<?>> shared = List.of(Registry.ALG_PARAMS, Registry.ALG_PARAM_GENERATOR);
    List<String> declared = services().stream().map(SchemeService::toString).toList();

    assertThat(
            ROUND_TRIPS.keySet().stream()
                .filter(type -> !shared.contains(type))
                .flatMap(type -> Registry.getAlgorithms(type).stream().map(n -> type + " " + n))
                .filter(engine -> !declared.contains(engine)))
        .as("engines that no contract tests: declare them with Scheme.named(...).engine(...)")
        .isEmpty();
  }

  /** The other names only take the set, since a generator may have none that is quick. */
  private static void generates(SchemeService service) throws Exception {
    FlexiKey key = (FlexiKey) SampleKeys.acceptedBy(service, pair -> {}).getPublic();
    NamedParameterSpec set = new NamedParameterSpec(key.parameterSet().name());

    assertThat(key.getAlgorithm()).isEqualTo(service.scheme().name());
    assertThat(KeyFiles.decode(key.getEncoded())).isEqualTo(key);
    for (String name : namesOf(service)) {
      for (Api api : Api.values()) {
        api.generator(name).initialize().on(set);
      }
    }
  }

  private static void decodes(SchemeService service) throws Exception {
    KeyPair keys =
        SampleKeys.acceptedBy(
            service, pair -> Registry.getKeyFactory(service.name()).translateKey(pair.getPublic()));
    var publicSpec = new X509EncodedKeySpec(keys.getPublic().getEncoded());
    var privateSpec = new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded());

    for (String name : namesOf(service)) {
      for (Api api : Api.values()) {
        Api.Factory factory = api.factory(name);
        assertThat(factory.generatePublic().on(publicSpec)).as(name).isEqualTo(keys.getPublic());
        assertThat(factory.generatePrivate().on(privateSpec)).as(name).isEqualTo(keys.getPrivate());
      }
    }
  }

  private static void verifies(SchemeService service) throws Exception {
    KeyPair keys =
        SampleKeys.acceptedBy(
            service, pair -> Registry.getSignature(service.name()).initVerify(pair.getPublic()));
    Api.Signer signer = Api.JCA.signer(service.name());
    signer.initSign().on(keys.getPrivate());
    signer.update().on(Arrays.copyOf(TO_SIGN, 5));
    byte[] signature = signer.signs(Arrays.copyOfRange(TO_SIGN, 5, TO_SIGN.length));

    signer.initVerify().on(keys.getPublic());
    assertThat(signer.verifies(Samples.flipped(TO_SIGN, 0), signature)).isFalse();
    assertThat(signer.verifies(TO_SIGN, Samples.resized(signature, -1))).isFalse();
    assertThat(signer.verifies(TO_SIGN, signature)).isTrue();
    for (String name : namesOf(service)) {
      for (Api api : Api.values()) {
        Api.Signer verifier = api.signer(name);
        verifier.initVerify().on(keys.getPublic());
        assertThat(verifier.verifies(TO_SIGN, signature)).as(name).isTrue();
      }
    }
  }

  private static void decrypts(SchemeService service) throws Exception {
    KeyPair keys =
        SampleKeys.acceptedBy(
            service, pair -> Registry.getCipher(service.name()).initEncrypt(pair.getPublic()));

    for (String name : namesOf(service)) {
      org.flexipq.api.Cipher own = Registry.getCipher(name);
      own.initEncrypt(keys.getPublic());
      Cipher jca = Cipher.getInstance(name, Api.PROVIDER);
      jca.init(Cipher.DECRYPT_MODE, keys.getPrivate());
      assertThat(jca.doFinal(own.doFinal(MESSAGE))).as(name).isEqualTo(MESSAGE);
    }
  }

  private static void decapsulates(SchemeService service) throws Exception {
    KeyPair keys =
        SampleKeys.acceptedBy(
            service, pair -> Registry.getKEM(service.name()).newEncapsulator(pair.getPublic()));

    for (String name : namesOf(service)) {
      KEM.Encapsulated sent = Registry.getKEM(name).newEncapsulator(keys.getPublic()).encapsulate();
      Key received =
          javax
              .crypto
              .KEM
              .getInstance(name, Api.PROVIDER)
              .newDecapsulator(SampleKeys.copy(keys.getPrivate()))
              .decapsulate(sent.encapsulation());
      assertThat(received.getEncoded()).as(name).isEqualTo(sent.secret());
    }
  }

  private static void agrees(SchemeService service) throws Exception {
    KeyPair keys = SampleKeys.of(service.scheme());

    for (String name : namesOf(service)) {
      Api.Agreement responder = Api.REGISTRY.agreement(name);
      Api.Agreement initiator = Api.JCA.agreement(name);
      responder.init().on(null);
      initiator.init().on(SampleKeys.copy(keys.getPrivate()));
      initiator.receive().on(responder.receive().on(keys.getPublic()));
      assertThat(initiator.secret().get()).as(name).isEqualTo(responder.secret().get());
    }
  }

  /** The JCA has no such engine. */
  private static void identifies(SchemeService service) throws Exception {
    KeyPair keys = SampleKeys.of(service.scheme());
    IdentificationSpec terms = new IdentificationSpec(4, MESSAGE);

    for (String name : namesOf(service)) {
      Identification engine = Registry.getIdentification(name);
      Party verifier = engine.newVerifier(keys.getPublic(), terms);
      Party prover = engine.newProver(keys.getPrivate(), terms);
      verifier.start();
      Optional<byte[]> message = prover.start();
      for (int turn = 0; message.isPresent(); turn++) {
        message = (turn % 2 == 0 ? verifier : prover).receive(message.get());
      }
      assertThat(verifier.isComplete()).as(name).isTrue();
    }
  }

  private static void decodesParameters(SchemeService service) throws Exception {
    AlgorithmParameterSpec set = service.scheme().set(service.scheme().cheapSet());

    for (String name : namesOf(service)) {
      var own = Registry.getAlgParams(name);
      own.init(set);
      var jca = java.security.AlgorithmParameters.getInstance(name, Api.PROVIDER);
      jca.init(own.getEncoded());
      assertThat(jca.getParameterSpec(AlgorithmParameterSpec.class)).as(name).isEqualTo(set);
    }
  }

  private static void choosesParameters(SchemeService service) throws Exception {
    AlgorithmParameterSpec set = service.scheme().set(service.scheme().cheapSet());

    for (String name : namesOf(service)) {
      var own = Registry.getAlgParamGenerator(name);
      own.init(set, new SecureRandom());
      var jca = java.security.AlgorithmParameterGenerator.getInstance(name, Api.PROVIDER);
      jca.init(own.generateParameters());
      assertThat(jca.generateParameters().getParameterSpec(AlgorithmParameterSpec.class))
          .as(name)
          .isEqualTo(set);
    }
  }

  /** Returns the names that the Registry has for an engine, in lower case since any will do. */
  private static List<String> namesOf(SchemeService service) {
    assertThat(Registry.getNames(service.type(), service.name())).containsAll(service.names());
    return Registry.getNames(service.type(), service.name()).stream()
        .map(name -> name.toLowerCase(Locale.ROOT))
        .toList();
  }
}
