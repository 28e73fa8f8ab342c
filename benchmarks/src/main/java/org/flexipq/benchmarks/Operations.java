package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.flexipq.api.Cipher;
import org.flexipq.api.Identification;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Party;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.spec.IdentificationSpec;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.jspecify.annotations.Nullable;

/**
 * Prepares any operation of any set, knowing only the Registry. The second operation of an
 * algorithm is "sign", "encrypt" or "make", and the third "verify", "decrypt" or "check".
 */
final class Operations {
  private static final Set<String> SECOND = Set.of("sign", "encrypt", "make");

  /** The cost of checking varies with the signature, so several take turns. */
  private static final int TURNS = 8;

  private final String algorithm;
  private final KeyPairGenerator generator;
  private final KeyPair keys;
  private final SecureRandom random = new SecureRandom();
  private final byte[] message;
  private PrivateKey signing;

  Operations(String set, int messageSize) throws GeneralSecurityException {
    System.setProperty("java.util.logging.SimpleFormatter.format", ""); // Keys run out on purpose.
    generator = generator(set);
    keys = generator.genKeyPair();
    signing = keys.getPrivate();
    algorithm = signing.getAlgorithm();
    message = new byte[messageSize];
  }

  static Callable<?> of(String set, String operation) throws Exception {
    return new Operations(set, set.startsWith("BIN") ? 20 : 32).task(operation);
  }

  static ParameterSet defaultSet(String algorithm) {
    try {
      String name = Registry.getStandardAlgParams(algorithm).get(0);
      return Registry.getKeyPairGenerator(algorithm)
          .setOfKeys((ParameterSet) Registry.getAlgParamSpec(name));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Signs with BDS traversal from now on. */
  Operations withTraversal(int k) {
    signing = ((StatefulKey) signing).withLogarithmicTraversal(k);
    return this;
  }

  Callable<?> task(String operation) throws Exception {
    return task(operation, null, TURNS);
  }

  Callable<?> task(String operation, @Nullable AlgorithmParameterSpec parameters, int turns)
      throws Exception {
    if (operation.equals("keygen")) {
      return generator::genKeyPair;
    }
    if (operation.equals("identify")) {
      return this::identify;
    }
    boolean isSecond = SECOND.contains(operation);
    if (!Registry.getNames(Registry.SIGNATURE, algorithm).isEmpty()) {
      return signature(isSecond, turns);
    }
    boolean isCipher =
        Stream.of(Registry.ASYMMETRIC_BLOCK_CIPHER, Registry.ASYMMETRIC_HYBRID_CIPHER)
            .anyMatch(type -> !Registry.getNames(type, algorithm).isEmpty());
    return isCipher ? cipher(isSecond, parameters) : exchange(isSecond);
  }

  private Callable<?> signature(boolean signs, int turns) throws Exception {
    Signature engine = Registry.getSignature(algorithm);
    engine.initSign(signing);
    Callable<byte[]> sign =
        () -> {
          message[0]++;
          try {
            return engine.sign(message);
          } catch (KeyExhaustedException e) {
            // Nothing that a benchmark signs matters, so it may use its indices again.
            StatefulKey again = ((StatefulKey) signing).using(Counters.in(StateStore.inMemory()));
            again.adopt(0);
            engine.initSign(again);
            return engine.sign(message);
          }
        };
    if (signs) {
      return sign;
    }
    List<byte[]> signatures = new ArrayList<>();
    while (signatures.size() < turns) {
      signatures.add(sign.call());
    }
    engine.initVerify(keys.getPublic());
    return () -> {
      message[0] = (byte) (message[0] % turns + 1);
      if (!engine.verify(message, signatures.get(message[0] - 1))) {
        throw new SignatureException("a good signature was refused");
      }
      return message;
    };
  }

  private Callable<?> cipher(boolean encrypts, @Nullable AlgorithmParameterSpec parameters)
      throws GeneralSecurityException {
    Cipher cipher = Registry.getCipher(algorithm);
    cipher.initEncrypt(keys.getPublic(), parameters, random);
    if (encrypts) {
      return () -> cipher.doFinal(message);
    }
    byte[] ciphertext = cipher.doFinal(message);
    cipher.initDecrypt(keys.getPrivate(), parameters);
    return () -> cipher.doFinal(ciphertext);
  }

  /** A key that serves once is decoded for each use, and that is part of the time. */
  private Callable<?> exchange(boolean encapsulates) throws GeneralSecurityException {
    KEM kem = Registry.getKEM(algorithm);
    KEM.Encapsulator sender = kem.newEncapsulator(keys.getPublic());
    byte[] sent = sender.encapsulate().encapsulation();
    if (encapsulates) {
      return sender::encapsulate;
    }
    if (!(signing instanceof SingleUseKey)) {
      KEM.Decapsulator receiver = kem.newDecapsulator(signing);
      return () -> receiver.decapsulate(sent);
    }
    KeyFactory factory = Registry.getKeyFactory(algorithm);
    PKCS8EncodedKeySpec key = new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded());
    return () -> kem.newDecapsulator(factory.generatePrivate(key)).decapsulate(sent);
  }

  /** Both parties' work, for the paper's 2^-16. */
  private Party identify() throws GeneralSecurityException {
    Identification engine = Registry.getIdentification(algorithm);
    IdentificationSpec terms = new IdentificationSpec(16, new byte[0]);
    Party[] parties = {
      engine.newVerifier(keys.getPublic(), terms, random), engine.newProver(signing, terms, random)
    };
    parties[0].start();
    int turn = 0;
    for (Optional<byte[]> next = parties[1].start(); next.isPresent(); turn ^= 1) {
      next = parties[turn].receive(next.get());
    }
    return parties[0];
  }

  private static KeyPairGenerator generator(String set) throws GeneralSecurityException {
    InvalidAlgorithmParameterException refusal =
        new InvalidAlgorithmParameterException("no set is named " + set);
    List<String> algorithms = new ArrayList<>(Registry.getAlgorithms(Registry.KEY_FACTORY));
    // Asking the likely algorithm first loads no other scheme into a new JVM.
    algorithms.sort(
        Comparator.comparing(
            name -> Registry.getStandardAlgParams(name).stream().noneMatch(set::equals)));
    for (String algorithm : algorithms) {
      KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm);
      try {
        generator.initialize(new NamedParameterSpec(set));
        return generator;
      } catch (InvalidAlgorithmParameterException e) {
        refusal.addSuppressed(e);
      }
    }
    throw refusal;
  }
}
