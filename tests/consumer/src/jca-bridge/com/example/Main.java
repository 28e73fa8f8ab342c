package com.example;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.security.Signature;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import javax.crypto.Cipher;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.jca.FlexiPQProvider;

/** Signs, verifies and encrypts with each provider module, ahead of Bouncy Castle. */
public final class Main {
  private static final byte[] MESSAGE = {1, 2, 3};

  private Main() {}

  /** Prints the version of Bouncy Castle, if all works. */
  public static void main(String[] arguments) throws Exception {
    Security.addProvider(new FlexiPQProvider());
    for (Provider provider : ServiceLoader.load(Provider.class)) {
      Security.addProvider(provider);
    }

    sign("XMSS", "XMSS-SHA2_4_256");
    sign("CMSS", "CMSS-SHA256-w2-2x2");
    sign("Picnic", "Picnic-L1-FS");
    encrypt("NTRUSVES", "ees1087ep2");
    encrypt("McElieceKobaraImai", "McEliece-m9-t12");
    System.out.println("beside Bouncy Castle " + Security.getProvider("BC").getVersionStr());
  }

  private static void sign(String algorithm, String set) throws GeneralSecurityException {
    KeyPair keys = reloaded(algorithm, set);
    Signature engine = Signature.getInstance(algorithm);
    engine.initSign(keys.getPrivate());
    engine.update(MESSAGE);
    byte[] signature = engine.sign();
    engine.initVerify(keys.getPublic());
    engine.update(MESSAGE);
    require(engine.verify(signature) && !engine.verify(signature), set);
  }

  private static void encrypt(String algorithm, String set) throws Exception {
    KeyPair keys = reloaded(algorithm, set);
    Cipher cipher = Cipher.getInstance(algorithm);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    byte[] ciphertext = cipher.doFinal(MESSAGE);
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    EncryptedFiles.encrypt(keys.getPublic(), new ByteArrayInputStream(MESSAGE), file);
    var opened =
        EncryptedFiles.decrypt(keys.getPrivate(), new ByteArrayInputStream(file.toByteArray()));
    for (byte[] plaintext : List.of(cipher.doFinal(ciphertext), opened.readAllBytes())) {
      require(Arrays.equals(plaintext, MESSAGE), set);
    }
  }

  private static KeyPair reloaded(String algorithm, String set) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
    generator.initialize(new NamedParameterSpec(set));
    KeyPair keys = generator.generateKeyPair();
    KeyFactory factory = KeyFactory.getInstance(algorithm);
    return new KeyPair(
        factory.generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded())),
        factory.generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded())));
  }

  private static void require(boolean condition, String set) {
    if (!condition) {
      throw new AssertionError(set + " does not work");
    }
  }
}
