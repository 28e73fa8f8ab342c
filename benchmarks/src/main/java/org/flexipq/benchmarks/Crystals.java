package org.flexipq.benchmarks;

import java.security.KeyPair;
import java.security.Provider;
import java.security.SignatureException;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.jca.FlexiPQProvider;
import org.openjdk.jmh.annotations.Param;

/**
 * ML-KEM and ML-DSA beside Bouncy Castle, the JDK and OpenSSL. All subjects get the same key, the
 * same messages and a cheap source of randomness, except that OpenSSL draws from its own. "Fresh"
 * decodes the key for each operation.
 *
 * <p>{@link MoreSubjects} adds {@code JDK} and {@code OpenSSL} where they are installed. Two more
 * can be named. {@code FlexiPQ-seed} decodes a seed where the others decode an expanded private
 * key. {@code FlexiPQ-unchecked} leaves out the decoding and the checks of ML-KEM's private key.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Crystals extends Prepared {
  /** One library's side of a comparison, for one key pair. */
  interface Library {
    Object generateKeys() throws Exception;

    /** Decodes a key, and returns what signs with it, or encapsulates to it. */
    Maker maker() throws Exception;

    /** Decodes the other key, and returns what verifies or decapsulates with it. */
    Checker checker() throws Exception;
  }

  /** Returns the signature of a message, or an encapsulation. */
  interface Maker {
    byte[] make(byte[] message) throws Exception;
  }

  /** Returns the verdict on a signature, or the secret in an encapsulation. */
  interface Checker {
    Object check(byte[] message, byte[] made) throws Exception;
  }

  /** The rounds of signing vary with the message, so this many take turns. */
  private static final int TURNS = 64;

  @Param({"ML-KEM-768", "ML-DSA-65"})
  public String crystal;

  @Param({"keygen", "make-fresh", "make-reused", "check-fresh", "check-reused"})
  public String operation;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  private int turn;

  @Override
  Callable<?> prepare() throws Exception {
    Library library = library();
    if (operation.equals("keygen")) {
      return library::generateKeys;
    }
    boolean isFresh = operation.endsWith("-fresh");
    byte[][] messages = new byte[TURNS][];
    Arrays.setAll(messages, i -> Arrays.copyOf(new byte[] {(byte) i}, 32));
    Maker maker = library.maker();
    if (operation.startsWith("make")) {
      return () -> (isFresh ? library.maker() : maker).make(messages[nextTurn()]);
    }
    byte[][] made = new byte[TURNS][];
    for (int i = 0; i < TURNS; i++) {
      made[i] = maker.make(messages[i]);
    }
    Checker checker = library.checker();
    return () -> {
      int i = nextTurn();
      Object result = (isFresh ? library.checker() : checker).check(messages[i], made[i]);
      if (result.equals(false)) {
        throw new SignatureException("a good signature was refused");
      }
      return result;
    };
  }

  private int nextTurn() {
    turn = (turn + 1) % TURNS;
    return turn;
  }

  private Library library() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(crystal);
    generator.initialize(new NamedParameterSpec(crystal), CheapRandom.seeded());
    KeyPair withSeed = generator.genKeyPair();
    SeededKey expanded = ((SeededKey) withSeed.getPrivate()).inForm(SeededKey.Form.EXPANDED);
    KeyPair keys = new KeyPair(withSeed.getPublic(), expanded);
    return switch (subject) {
      case "BouncyCastle" -> BouncyCastleCrystals.of(keys);
      case "FlexiPQ" -> new JcaCrystals(new FlexiPQProvider(), crystal, keys);
      case "FlexiPQ-seed" -> new JcaCrystals(new FlexiPQProvider(), crystal, withSeed);
      case "FlexiPQ-unchecked" -> new UncheckedMlKem(crystal, keys);
      case "OpenSSL" -> new OpenSsl(crystal).with(keys);
      case "JDK" -> new JcaCrystals(jdkProvider(), crystal, keys);
      default -> throw new IllegalArgumentException("no subject is named " + subject);
    };
  }

  private Provider jdkProvider() {
    return JdkProviders.withKeysOf(crystal).orElseThrow();
  }
}
