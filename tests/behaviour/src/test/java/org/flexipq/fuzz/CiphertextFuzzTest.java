package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.BadPaddingException;
import org.flexipq.api.Cipher;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.SingleUseKey;
import org.flexipq.contracts.SchemeService;
import org.flexipq.formats.FrozenSample;
import org.flexipq.lattice.ntru.NtruMultiplication;
import org.flexipq.mceliece.McElieceOptions;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Samples;

/** A ciphertext or an encapsulation opens, or is refused with the one text. */
class CiphertextFuzzTest extends FuzzTarget {
  private static final byte[] MESSAGE = {1, 2, 3};

  @Override
  protected List<Subject> subjects() throws Exception {
    List<Subject> subjects = new ArrayList<>();
    for (FrozenSample sample : FrozenSample.having(SchemeService.CIPHERS)) {
      subjects.add(cipher(sample, null));
    }
    for (FrozenSample sample : FrozenSample.having(Registry.KEM)) {
      subjects.add(kem(sample));
    }
    // The code that only an option reaches.
    McElieceOptions patterson =
        McElieceOptions.DEFAULT.withDecoding(McElieceOptions.Decoding.PATTERSON);
    subjects.add(cipher(FrozenSample.named("ntru-bc"), NtruMultiplication.PATTERN));
    subjects.add(cipher(FrozenSample.named("mceliece"), patterson));
    subjects.add(cipher(FrozenSample.named("mceliece-original"), patterson));
    return subjects;
  }

  /** The key's encapsulation is in the corpus too, and is a genuine ciphertext under that key. */
  private static Subject cipher(FrozenSample sample, AlgorithmParameterSpec options)
      throws Exception {
    boolean hasKem = sample.engine(Registry.KEM).isPresent();
    return cipher(sample.key(), options, hasKem ? List.of(encapsulation(sample)) : List.of());
  }

  /**
   * Counts it as a forgery if an input opens to a message of neither the seed nor the other
   * ciphertexts.
   */
  static Subject cipher(FlexiPrivateKey key, AlgorithmParameterSpec options, List<byte[]> others)
      throws Exception {
    Cipher cipher = Registry.getCipher(key.getAlgorithm());
    cipher.initEncrypt(key.publicKey(), options, Samples.random(1));
    byte[] seed = cipher.doFinal(MESSAGE);
    cipher.initDecrypt(key, options);
    List<byte[]> genuine = new ArrayList<>(List.of(MESSAGE));
    for (byte[] other : others) {
      genuine.add(cipher.doFinal(other));
    }
    boolean isMalleable = key.getAlgorithm().equals("McEliece");
    return new Subject(
        input -> {
          try {
            byte[] message = cipher.doFinal(input);
            boolean isGenuine = genuine.stream().anyMatch(known -> Arrays.equals(known, message));
            assertThat(isMalleable || isGenuine).as("%s", key).isTrue();
            return true;
          } catch (BadPaddingException e) {
            assertThat(e).hasMessage("decryption failed").hasNoCause();
            return false;
          }
        },
        List.of(seed));
  }

  private static Subject kem(FrozenSample sample) throws Exception {
    KEM kem = Registry.getKEM(sample.engine(Registry.KEM).orElseThrow());
    byte[] encoding = sample.key().getEncoded();
    return new Subject(
        input -> {
          PrivateKey key =
              sample.key() instanceof SingleUseKey
                  ? (PrivateKey) KeyFiles.decode(encoding)
                  : sample.key();
          try {
            kem.newDecapsulator(key).decapsulate(input);
            return true;
          } catch (BadPaddingException e) {
            assertThat(e).hasMessage("decryption failed").hasNoCause();
            return false;
          }
        },
        List.of(encapsulation(sample)));
  }

  private static byte[] encapsulation(FrozenSample sample) throws Exception {
    return Samples.resized(sample.read(".kem"), -KEM.SECRET_SIZE);
  }
}
