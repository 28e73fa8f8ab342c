package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.BadPaddingException;
import org.flexipq.api.EngineType;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.contracts.SchemeService;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;

/** A key is refused with the checked exception, or else it encodes again and can be used. */
class KeyFuzzTest extends FuzzTarget {
  @Override
  protected List<Subject> subjects() throws Exception {
    List<byte[]> encodings = new ArrayList<>();
    List<Subject> subjects = new ArrayList<>(List.of(new Subject(KeyFuzzTest::decodes, encodings)));
    for (FrozenSample sample : FrozenSample.having(Registry.KEY_FACTORY)) {
      FlexiPublicKey key = sample.publicKey();
      encodings.add(sample.key().getEncoded());
      encodings.add(key.getEncoded());
      key.otherEncodings()
          .forEach(
              (form, bytes) -> {
                if (form.startsWith("raw")) {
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
      if (key instanceof PublicKey verifying && has(Registry.SIGNATURE, algorithm)) {
        Signature engine = Registry.getSignature(algorithm);
        engine.initVerify(verifying);
        engine.verify(new byte[engine.getSignatureSize()]);
      } else if (key instanceof FlexiPrivateKey secret && !(key instanceof SingleUseKey)) {
        decryptOrDecapsulate(secret);
      }
    } catch (InvalidKeyException | BadPaddingException unfit) {
      // Some faults of a key show only in use, which is allowed with these two exceptions.
    }
  }

  private static void decryptOrDecapsulate(FlexiPrivateKey key) throws Exception {
    String algorithm = key.getAlgorithm();
    if (SchemeService.CIPHERS.stream().anyMatch(type -> has(type, algorithm))) {
      var cipher = Registry.getCipher(algorithm);
      cipher.initEncrypt(key.publicKey());
      byte[] ciphertext = cipher.doFinal(new byte[0]);
      cipher.initDecrypt(key, null);
      cipher.doFinal(ciphertext);
    } else if (has(Registry.KEM, algorithm)) {
      KEM kem = Registry.getKEM(algorithm);
      byte[] encapsulation = kem.newEncapsulator(key.publicKey()).encapsulate().encapsulation();
      kem.newDecapsulator(key).decapsulate(encapsulation);
    }
  }

  private static boolean has(EngineType<?> type, String algorithm) {
    return !Registry.getNames(type, algorithm).isEmpty();
  }
}
