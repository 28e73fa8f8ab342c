package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.BadPaddingException;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.testkit.FuzzTarget;

/** A key is refused with the checked exception, or else it encodes again and can be used. */
class KeyFuzzTest extends FuzzTarget {
  @Override
  protected List<Subject> subjects() throws Exception {
    List<KeyPair> pairs = new ArrayList<>();
    pairs.add(Registry.getKeyPairGenerator("NewHope").genKeyPair());
    for (String stem : Seeds.stems(".key")) {
      if (!stem.endsWith("encrypted")) {
        FlexiPrivateKey key = Seeds.key(stem);
        pairs.add(new KeyPair(key.publicKey(), key));
      }
    }
    List<byte[]> encodings = new ArrayList<>();
    List<Subject> subjects = new ArrayList<>(List.of(new Subject(KeyFuzzTest::decodes, encodings)));
    for (KeyPair pair : pairs) {
      encodings.add(pair.getPrivate().getEncoded());
      encodings.add(pair.getPublic().getEncoded());
      FlexiPublicKey key = (FlexiPublicKey) pair.getPublic();
      key.otherEncodings()
          .forEach(
              (form, bytes) -> {
                if (form.equals("raw")) {
                  subjects.add(new Subject(input -> decodesRaw(key, input), List.of(bytes)));
                } else {
                  encodings.add(bytes);
                }
              });
    }
    return subjects;
  }

  static boolean decodes(byte[] input) throws Exception {
    Key key;
    try {
      key = KeyFiles.decode(input);
    } catch (InvalidKeySpecException refused) {
      return false;
    }
    use(key);
    return true;
  }

  private static boolean decodesRaw(FlexiPublicKey model, byte[] input) throws Exception {
    KeyFactory factory = Registry.getKeyFactory(model.getAlgorithm());
    RawKeySpec spec = new RawKeySpec(model.parameterSet(), input);
    Key key;
    try {
      key = factory.generatePublic(spec);
    } catch (InvalidKeySpecException notPublic) {
      try {
        key = factory.generatePrivate(spec);
      } catch (InvalidKeySpecException refused) {
        return false;
      }
    }
    use(key);
    return true;
  }

  /** Does not sign, as a sound key of a tall tree may take minutes. */
  private static void use(Key key) throws Exception {
    String algorithm = key.getAlgorithm();
    assertThat(KeyFiles.decode(key.getEncoded())).isEqualTo(key);
    assertThat(((FlexiKey) key).parameterSet().label().bits()).isNotNegative();
    try {
      if (key instanceof PublicKey verifying
          && !Registry.getNames(Registry.SIGNATURE, algorithm).isEmpty()) {
        Signature engine = Registry.getSignature(algorithm);
        engine.initVerify(verifying);
        engine.verify(new byte[engine.getSignatureSize()]);
      } else if (!(key instanceof SingleUseKey)
          && key instanceof FlexiPrivateKey secret
          && Registry.getNames(Registry.SIGNATURE, algorithm).isEmpty()) {
        var cipher = Registry.getCipher(algorithm);
        cipher.initEncrypt(secret.publicKey());
        byte[] ciphertext = cipher.doFinal(new byte[0]);
        cipher.initDecrypt(secret, null);
        cipher.doFinal(ciphertext);
      }
    } catch (InvalidKeyException | BadPaddingException unfit) {
      // Some faults of a key show only in use, which is allowed with these two exceptions.
    }
  }
}
