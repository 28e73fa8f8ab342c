package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.crypto.BadPaddingException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.KEM;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every scheme's KEM promises, through both APIs. */
@ParameterizedClass
@MethodSource("algorithms")
class KemContractTest {
  /**
   * NewHope's reply ends in 1024 hints of two bits. Reconciliation is built to absorb small errors,
   * so a changed hint mostly gives the same secret. That is one reason why its keys serve once.
   */
  private static final int NEWHOPE_HINT_BYTES = 256;

  private final String name;
  private final KEM own;
  private final KeyPair keys;

  KemContractTest(SchemeService service) throws Exception {
    name = service.name();
    own = Registry.getKEM(name);
    KeyPair shared = SampleKeys.of(service.scheme());
    // A copy, as decapsulating may spend the key.
    keys = new KeyPair(shared.getPublic(), SampleKeys.copy(shared.getPrivate()));
  }

  static List<SchemeService> algorithms() {
    return SchemeService.mainOfEach(Registry.KEM);
  }

  @Test
  void jcaOpensWhatTheRegistrySealed() throws Exception {
    KEM.Encapsulator sender = own.newEncapsulator(keys.getPublic());
    KEM.Encapsulated sealed = sender.encapsulate();
    javax.crypto.KEM.Decapsulator receiver = jca().newDecapsulator(keys.getPrivate());

    assertThat(sealed.secret()).hasSize(32).isNotEqualTo(sender.encapsulate().secret());
    assertThat(List.of(sender.encapsulationSize(), receiver.encapsulationSize()))
        .containsOnly(sealed.encapsulation().length);
    assertThat(receiver.decapsulate(sealed.encapsulation(), 8, 24, "AES"))
        .isEqualTo(new SecretKeySpec(sealed.secret(), 8, 16, "AES"));
  }

  @Test
  void registryOpensWhatTheJcaSealed() throws Exception {
    var sealed = jca().newEncapsulator(keys.getPublic()).encapsulate();

    assertThat(own.newDecapsulator(keys.getPrivate()).decapsulate(sealed.encapsulation()))
        .isEqualTo(sealed.key().getEncoded());
  }

  @Test
  void wrongLengthIsRefusedAndSpendsNoKey() throws Exception {
    KEM.Encapsulated sealed = own.newEncapsulator(keys.getPublic()).encapsulate();
    javax.crypto.KEM.Decapsulator receiver = jca().newDecapsulator(keys.getPrivate());

    for (int change : new int[] {-1, 1}) {
      assertThatThrownBy(
              () -> receiver.decapsulate(Samples.resized(sealed.encapsulation(), change)))
          .isInstanceOf(javax.crypto.DecapsulateException.class);
    }
    assertThat(receiver.decapsulate(sealed.encapsulation()).getEncoded())
        .isEqualTo(sealed.secret());
  }

  /** A KEM with implicit rejection, as ML-KEM has, gives another secret instead of refusing. */
  @Test
  void tamperedEncapsulationIsRefusedOrGivesAnotherSecret() throws Exception {
    KEM.Encapsulated sealed = own.newEncapsulator(keys.getPublic()).encapsulate();

    for (byte[] tampered : tamperedCopies(sealed.encapsulation())) {
      assertRefusedOrOther(
          sealed.secret(),
          BadPaddingException.class,
          key -> own.newDecapsulator(key).decapsulate(tampered));
      assertRefusedOrOther(
          sealed.secret(),
          javax.crypto.DecapsulateException.class,
          key -> jca().newDecapsulator(key).decapsulate(tampered).getEncoded());
    }
  }

  @Test
  void wrongKeysAndParametersGetCheckedExceptions() throws Exception {
    KeyPair other = SampleKeys.unrelated();

    assertThatThrownBy(() -> jca().newEncapsulator(other.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> jca().newDecapsulator(null)).isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(
            () -> jca().newDecapsulator(keys.getPrivate(), new IvParameterSpec(new byte[8])))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  private List<byte[]> tamperedCopies(byte[] good) {
    List<byte[]> copies = new ArrayList<>();
    for (int change : new int[] {-good.length, -1, 1, good.length}) {
      copies.add(Samples.resized(good, change));
    }
    int bits = Byte.SIZE * (good.length - (name.equals("NewHope") ? NEWHOPE_HINT_BYTES : 0));
    // Both ends, where padding would be, and some bits between.
    IntStream.concat(
            IntStream.concat(
                IntStream.range(0, Byte.SIZE), IntStream.range(bits - Byte.SIZE, bits)),
            new Random(1).ints(32, 0, bits))
        .forEach(
            bit -> {
              byte[] copy = good.clone();
              copy[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
              copies.add(copy);
            });
    return copies;
  }

  /** All refusals have one class, one text and no cause, so that none tells what was wrong. */
  private void assertRefusedOrOther(
      byte[] secret, Class<? extends Exception> refusal, Api.Call<PrivateKey, byte[]> decapsulate)
      throws GeneralSecurityException {
    PrivateKey unspent = SampleKeys.copy(keys.getPrivate());
    try {
      assertThat(decapsulate.on(unspent)).hasSameSizeAs(secret).isNotEqualTo(secret);
    } catch (GeneralSecurityException e) {
      assertThat(e).isExactlyInstanceOf(refusal).hasMessage("decryption failed").hasNoCause();
    }
  }

  private javax.crypto.KEM jca() throws NoSuchAlgorithmException {
    return javax.crypto.KEM.getInstance(name, Api.PROVIDER);
  }
}
