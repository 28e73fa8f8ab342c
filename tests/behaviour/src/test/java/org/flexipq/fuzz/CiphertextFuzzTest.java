package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.BadPaddingException;
import org.flexipq.api.Cipher;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.lattice.ntru.NtruMultiplication;
import org.flexipq.mceliece.McElieceOptions;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Samples;

/** A ciphertext opens, or is refused with the one text. */
class CiphertextFuzzTest extends FuzzTarget {
  private static final byte[] MESSAGE = {1, 2, 3};

  @Override
  protected List<Subject> subjects() throws Exception {
    McElieceOptions plain = McElieceOptions.DEFAULT;
    McElieceOptions patterson = plain.withDecoding(McElieceOptions.Decoding.PATTERSON);
    return List.of(
        cipher("ntru", null),
        cipher("ntru-bc", NtruMultiplication.PATTERN),
        cipher("ntru-bin", null),
        cipher("mceliece", plain),
        cipher("mceliece", patterson),
        cipher("mceliece-original", plain),
        cipher("mceliece-original", patterson),
        newHope());
  }

  private static Subject cipher(String stem, AlgorithmParameterSpec options) throws Exception {
    return cipher(Seeds.key(stem), options);
  }

  static Subject cipher(FlexiPrivateKey key, AlgorithmParameterSpec options) throws Exception {
    Cipher cipher = Registry.getCipher(key.getAlgorithm());
    cipher.initEncrypt(key.publicKey(), options, Samples.random(1));
    byte[] seed = cipher.doFinal(MESSAGE);
    cipher.initDecrypt(key, options);
    boolean isMalleable = key.getAlgorithm().equals("McEliece");
    return new Subject(
        input -> {
          try {
            byte[] message = cipher.doFinal(input);
            assertThat(isMalleable || Arrays.equals(message, MESSAGE)).as("%s", key).isTrue();
            return true;
          } catch (BadPaddingException e) {
            assertThat(e).hasMessage("decryption failed").hasNoCause();
            return false;
          }
        },
        List.of(seed));
  }

  private static Subject newHope() throws Exception {
    KEM kem = Registry.getKEM("NewHope");
    KeyPair keys = Registry.getKeyPairGenerator("NewHope").genKeyPair();
    byte[] singleUse = keys.getPrivate().getEncoded();
    return new Subject(
        input -> {
          try {
            kem.newDecapsulator((PrivateKey) KeyFiles.decode(singleUse)).decapsulate(input);
            return true;
          } catch (BadPaddingException refused) {
            return false;
          }
        },
        List.of(kem.newEncapsulator(keys.getPublic()).encapsulate().encapsulation()));
  }
}
