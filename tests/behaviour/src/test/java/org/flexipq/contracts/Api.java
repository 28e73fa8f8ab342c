package org.flexipq.contracts;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.KeySpec;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flexipq.api.EngineType;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.jca.FlexiPQProvider;
import org.junit.jupiter.params.provider.Arguments;

/** The two ways to reach an algorithm, so that one test serves both. */
enum Api {
  REGISTRY,
  JCA;

  static final Provider PROVIDER = new FlexiPQProvider();

  /** A call that may throw. */
  interface Call<A, R> {
    R on(A argument) throws GeneralSecurityException;
  }

  /** A call that returns nothing. */
  interface Step<A> {
    void on(A argument) throws GeneralSecurityException;
  }

  record Signer(
      Step<PrivateKey> initSign,
      Step<PublicKey> initVerify,
      Step<AlgorithmParameterSpec> setParameter,
      Step<byte[]> update,
      Callable<byte[]> sign,
      Call<byte[], Boolean> verify) {
    byte[] signs(byte[] message) throws Exception {
      update.on(message);
      return sign.call();
    }

    boolean verifies(byte[] message, byte[] signature) throws GeneralSecurityException {
      update.on(message);
      return verify.on(signature);
    }
  }

  record Factory(
      Call<KeySpec, PublicKey> generatePublic,
      Call<KeySpec, PrivateKey> generatePrivate,
      Call<Key, Key> translate,
      Call<Key, Call<Class<? extends KeySpec>, KeySpec>> spec) {}

  record Generator(
      Step<AlgorithmParameterSpec> initialize,
      Step<Integer> initializeSize,
      Supplier<KeyPair> generate) {}

  record Agreement(Step<Key> init, Call<Key, Key> receive, Supplier<byte[]> secret) {}

  Signer signer(String name) throws NoSuchAlgorithmException {
    if (this == REGISTRY) {
      Signature own = Registry.getSignature(name);
      return new Signer(
          own::initSign, own::initVerify, own::setParameter, own::update, own::sign, own::verify);
    }
    var jca = java.security.Signature.getInstance(name, PROVIDER);
    return new Signer(
        jca::initSign, jca::initVerify, jca::setParameter, jca::update, jca::sign, jca::verify);
  }

  Factory factory(String name) throws NoSuchAlgorithmException {
    if (this == REGISTRY) {
      KeyFactory own = Registry.getKeyFactory(name);
      return new Factory(
          own::generatePublic,
          own::generatePrivate,
          own::translateKey,
          key -> type -> own.getKeySpec(key, type));
    }
    var jca = java.security.KeyFactory.getInstance(name, PROVIDER);
    return new Factory(
        jca::generatePublic,
        jca::generatePrivate,
        jca::translateKey,
        key -> type -> jca.getKeySpec(key, type));
  }

  Generator generator(String name) throws NoSuchAlgorithmException {
    if (this == REGISTRY) {
      KeyPairGenerator own = Registry.getKeyPairGenerator(name);
      return new Generator(own::initialize, size -> own.initialize(size, null), own::genKeyPair);
    }
    var jca = java.security.KeyPairGenerator.getInstance(name, PROVIDER);
    return new Generator(jca::initialize, jca::initialize, jca::generateKeyPair);
  }

  Agreement agreement(String name) throws NoSuchAlgorithmException {
    if (this == REGISTRY) {
      KeyAgreement own = Registry.getKeyAgreement(name);
      return new Agreement(own::init, key -> own.doPhase(key, true), own::generateSecret);
    }
    var jca = javax.crypto.KeyAgreement.getInstance(name, PROVIDER);
    return new Agreement(jca::init, key -> jca.doPhase(key, true), jca::generateSecret);
  }

  /** Returns each scheme's main engine of a type, with each API. */
  static Stream<Arguments> each(EngineType<?> type) {
    return SchemeService.mainOfEach(type).stream()
        .flatMap(service -> Stream.of(values()).map(api -> Arguments.of(service, api)));
  }
}
