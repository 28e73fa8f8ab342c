package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.util.List;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.KEM;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every KEM in the Registry promises, through both APIs. */
@ParameterizedClass
@MethodSource("algorithms")
class KemContractTest {
  private final String name;
  private final KEM own;
  private final KeyPair keys;

  KemContractTest(String name) throws Exception {
    this.name = name;
    own = Registry.getKEM(name);
    KeyPair shared = SampleKeys.of(name);
    // A copy, as decapsulating may spend the key.
    Key copy = Registry.getKeyFactory(name).translateKey(SampleKeys.foreign(shared.getPrivate()));
    keys = new KeyPair(shared.getPublic(), (PrivateKey) copy);
  }

  static List<String> algorithms() {
    return Registry.getAlgorithms(Registry.KEM);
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

  private javax.crypto.KEM jca() throws NoSuchAlgorithmException {
    return javax.crypto.KEM.getInstance(name, Api.PROVIDER);
  }
}
