package org.flexipq.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import javax.crypto.BadPaddingException;
import org.flexipq.api.Cipher;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.Identification;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Party;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.IdentificationSpec;
import org.flexipq.testkit.Samples;
import org.flexipq.timing.FixedAgainstRandom.Experiment;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;

/** What is fixed in one kind of sample, and random in the other. Only the secret's use is timed. */
final class Experiments {
  private static final int KEYS = 500;
  private static final SplittableRandom RANDOM = new SplittableRandom(2);

  private Experiments() {}

  /**
   * One key; a fixed ciphertext, and so a fixed message and error or blinding, against new ones.
   */
  static Experiment ciphertexts(String algorithm, String set, AlgorithmParameterSpec options)
      throws Exception {
    KeyPair keys = generator(algorithm, set).genKeyPair();
    Cipher cipher = Registry.getCipher(algorithm);
    cipher.initDecrypt(keys.getPrivate(), options);
    byte[] one = encrypt(keys.getPublic());
    return fixed -> {
      byte[] other = encrypt(keys.getPublic());
      byte[] ciphertext = (fixed ? one : other).clone();
      return () -> cipher.doFinal(ciphertext);
    };
  }

  /** Refused ciphertexts: with one bit changed, which decodes, against many, which does not. */
  static Experiment refusals(String algorithm, String set) throws Exception {
    KeyPair keys = generator(algorithm, set).genKeyPair();
    Cipher cipher = Registry.getCipher(algorithm);
    cipher.initDecrypt(keys.getPrivate(), null);
    return fixed -> {
      byte[] ciphertext = encrypt(keys.getPublic());
      for (int i = 0; i < ciphertext.length - 1; i++) {
        ciphertext[i] ^= (byte) (RANDOM.nextInt() & (fixed ? 0 : 0xff));
      }
      ciphertext[0] ^= 1;
      return () -> {
        try {
          return cipher.doFinal(ciphertext);
        } catch (BadPaddingException refused) {
          return refused;
        }
      };
    };
  }

  /** A fixed key against many, each with a new ciphertext. */
  static Experiment decryptionKeys(String algorithm, String set) throws Exception {
    List<byte[]> keys = keys(algorithm, set);
    return fixed -> {
      FlexiPrivateKey key = pick(keys, fixed);
      byte[] ciphertext = encrypt(key.publicKey());
      Cipher cipher = Registry.getCipher(algorithm);
      cipher.initDecrypt(key, null);
      return () -> cipher.doFinal(ciphertext);
    };
  }

  /** A fixed key against many, on one reply. */
  static Experiment newHopeKeys() throws Exception {
    List<byte[]> keys = keys("NewHope", "NewHope-1024");
    KEM kem = Registry.getKEM("NewHope");
    PublicKey offer = generator("NewHope", "NewHope-1024").genKeyPair().getPublic();
    byte[] reply = kem.newEncapsulator(offer).encapsulate().encapsulation();
    return fixed -> {
      KEM.Decapsulator receiver = kem.newDecapsulator(pick(keys, fixed));
      return () -> receiver.decapsulate(reply);
    };
  }

  /** The responder's secret and noise, fixed against random. */
  static Experiment newHopeNoise() throws Exception {
    KEM kem = Registry.getKEM("NewHope");
    PublicKey offer = generator("NewHope", "NewHope-1024").genKeyPair().getPublic();
    return fixed ->
        kem.newEncapsulator(offer, null, Samples.random(fixed ? 0 : RANDOM.nextLong()))
            ::encapsulate;
  }

  /** A fixed key against many, each on the same challenges. */
  static Experiment provers(String algorithm, String set) throws Exception {
    List<byte[]> keys = keys(algorithm, set);
    Identification engine = Registry.getIdentification(algorithm);
    IdentificationSpec terms = new IdentificationSpec(4, new byte[0]).withAllAtOnce();
    FlexiPrivateKey first = pick(keys, true);
    Party verifier = engine.newVerifier(first.publicKey(), terms, Samples.random(1));
    Party model = engine.newProver(first, terms);
    List<byte[]> challenges = new ArrayList<>();
    verifier.start();
    for (byte[] move = model.start().orElseThrow(); !model.isComplete(); ) {
      challenges.add(verifier.receive(move).orElseThrow());
      move = model.receive(challenges.get(challenges.size() - 1)).orElseThrow();
    }
    return fixed -> {
      Party prover = engine.newProver(pick(keys, fixed), terms);
      return () -> {
        Optional<byte[]> move = prover.start();
        for (byte[] challenge : challenges) {
          move = prover.receive(challenge);
        }
        return move;
      };
    };
  }

  /** A fixed key against many, each on a new message. */
  static Experiment signers(String algorithm, String set) throws Exception {
    List<byte[]> keys = keys(algorithm, set);
    return fixed -> {
      Signature signer = Registry.getSignature(algorithm);
      signer.initSign(pick(keys, fixed));
      byte[] message = Samples.bytes(32, RANDOM.nextLong());
      return () -> signer.sign(message);
    };
  }

  /** A witness of zeros against random ones, for the AND of two inputs. */
  static Experiment witnesses() throws Exception {
    StringBuilder gates = new StringBuilder("64 192\n64 64 64\n");
    for (int i = 0; i < 64; i++) {
      gates.append("2 1 %d %d %d AND\n".formatted(i, 64 + i, 128 + i));
    }
    Circuit circuit = Circuit.read(new ByteArrayInputStream(gates.toString().getBytes(UTF_8)));
    Statement statement = new Statement(circuit, new byte[8]);
    return fixed -> {
      long mask = RANDOM.nextLong() & (fixed ? 0 : -1);
      byte[] left = ByteBuffer.allocate(8).putLong(mask & RANDOM.nextLong()).array();
      byte[] right = ByteBuffer.allocate(8).putLong(~mask & (fixed ? 0 : -1)).array();
      SecureRandom random = Samples.random(RANDOM.nextLong());
      return () -> ProofSystem.L1_FS.prove(statement, new byte[0], random, left, right);
    };
  }

  private static byte[] encrypt(PublicKey key) throws Exception {
    Cipher cipher = Registry.getCipher(key.getAlgorithm());
    cipher.initEncrypt(key, null, Samples.random(RANDOM.nextLong()));
    return cipher.doFinal(Samples.bytes(16, RANDOM.nextLong()));
  }

  static FlexiPrivateKey pick(List<byte[]> keys, boolean fixed) throws Exception {
    return (FlexiPrivateKey) KeyFiles.decode(keys.get(RANDOM.nextInt(KEYS) * (fixed ? 0 : 1)));
  }

  static List<byte[]> keys(String algorithm, String set) throws Exception {
    KeyPairGenerator generator = generator(algorithm, set);
    List<byte[]> keys = new ArrayList<>();
    while (keys.size() < KEYS) {
      keys.add(generator.genKeyPair().getPrivate().getEncoded());
    }
    return keys;
  }

  private static KeyPairGenerator generator(String algorithm, String set) throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm);
    generator.initialize(new NamedParameterSpec(set));
    return generator;
  }
}
