package org.flexipq.benchmarks;

import java.security.KeyPair;
import java.util.concurrent.Callable;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.jca.FlexiPQProvider;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;

/** Public-key ciphers on their constant-time paths, beside Bouncy Castle 1.80. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Encryption extends Prepared {

  @Param({"keygen", "encrypt", "decrypt"})
  public String operation;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  /** NTRUSVES. */
  public static class Ntru extends Encryption {
    @Param("BC-EES1087EP2")
    public String set;

    @Override
    Callable<?> prepare() throws Exception {
      return prepare("NTRUSVES", set, "BouncyCastleNtru");
    }
  }

  /** McEliece with the Kobara-Imai conversion, each in its own dialect. */
  @Measurement(iterations = 4, time = 2)
  public static class McEliece extends Encryption {
    @Param({"McEliece-m11-t50", "McEliece-m12-t64"})
    public String set;

    @Override
    Callable<?> prepare() throws Exception {
      return prepare("McElieceKobaraImai", set, "BouncyCastleMcEliece");
    }
  }

  final Callable<?> prepare(String algorithm, String set, String peer) throws Exception {
    if (!subject.equals("FlexiPQ")) {
      return OldPeer.task(peer, set, operation);
    }
    KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm);
    generator.initialize(Registry.getAlgParamSpec(set));
    KeyPair keys = generator.genKeyPair();
    var encrypter = javax.crypto.Cipher.getInstance(algorithm, new FlexiPQProvider());
    encrypter.init(javax.crypto.Cipher.ENCRYPT_MODE, keys.getPublic());
    var decrypter = javax.crypto.Cipher.getInstance(algorithm, new FlexiPQProvider());
    decrypter.init(javax.crypto.Cipher.DECRYPT_MODE, keys.getPrivate());
    byte[] message = new byte[32];
    byte[] ciphertext = encrypter.doFinal(message);
    return switch (operation) {
      case "keygen" -> generator::genKeyPair;
      case "encrypt" -> () -> encrypter.doFinal(message);
      default -> () -> decrypter.doFinal(ciphertext);
    };
  }
}
