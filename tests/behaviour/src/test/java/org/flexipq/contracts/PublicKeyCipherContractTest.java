package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.util.List;
import java.util.Random;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.AsymmetricBlockCipher;
import org.flexipq.api.AsymmetricCipher;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every scheme's public-key cipher promises. The JCA's calls reach the engine's. */
@ParameterizedClass
@MethodSource("algorithms")
class PublicKeyCipherContractTest {
  private static final byte[] MESSAGE = Samples.bytes(16, 1);

  private final String name;
  private final KeyPair keys;
  private final AsymmetricCipher own;
  private final Cipher encrypter;
  private final Cipher decrypter;

  PublicKeyCipherContractTest(SchemeService service) throws Exception {
    name = service.name();
    keys = SampleKeys.of(service.scheme());
    own = (AsymmetricCipher) Registry.getCipher(name);
    encrypter = jca(Cipher.ENCRYPT_MODE, keys.getPublic());
    decrypter = jca(Cipher.DECRYPT_MODE, keys.getPrivate());
  }

  static List<SchemeService> algorithms() {
    return SchemeService.mainOfEach(SchemeService.CIPHERS);
  }

  @Test
  void eachApiOpensWhatTheOtherSealedInAnyParts() throws Exception {
    Random random = new Random(1);
    for (int length : new int[] {0, 1, 16, Math.min(limit(), 3000)}) {
      byte[] message = Samples.bytes(length, 2);
      int promised = encrypter.getOutputSize(length);
      for (byte[] part : Peers.parts(random, message)) {
        assertThat(encrypter.update(part)).isNullOrEmpty();
      }
      byte[] sealed = encrypter.doFinal();
      own.initDecrypt(SampleKeys.foreign(keys.getPrivate()));

      assertThat(sealed).hasSize(promised).isNotEqualTo(encrypter.doFinal(message));
      assertThat(own.doFinal(sealed)).isEqualTo(message);
      own.initEncrypt(SampleKeys.foreign(keys.getPublic()), null, Samples.random(length));
      ByteBuffer opened = Peers.buffer(random, decrypter.getOutputSize(promised));
      int start = opened.position();
      decrypter.doFinal(Peers.buffer(random, own.doFinal(message)), opened);
      assertThat(opened.flip().position(start)).isEqualTo(ByteBuffer.wrap(message));
    }
  }

  @Test
  void oneByteTooManyNamesTheLimitAndTheRemedy() throws Exception {
    assumeTrue(own instanceof AsymmetricBlockCipher, "the heap is the limit");
    assertThatThrownBy(() -> encrypter.doFinal(new byte[limit() + 1]))
        .isInstanceOf(IllegalBlockSizeException.class)
        .hasMessageContainingAll("limit is " + limit(), "EncryptedFiles");
    assertThat(decrypter.doFinal(encrypter.doFinal(MESSAGE))).isEqualTo(MESSAGE);
  }

  @Test
  void ciphertextsOfAnotherLengthFailAlikeAndLeaveTheEngineUsable() throws Exception {
    byte[] sealed = encrypter.doFinal(MESSAGE);
    for (int change : new int[] {-sealed.length, -1, 1, 100_000}) {
      assertThatThrownBy(() -> decrypter.doFinal(Samples.resized(sealed, change)))
          .isExactlyInstanceOf(BadPaddingException.class)
          .hasMessage("decryption failed");
    }
    assertThat(decrypter.doFinal(sealed)).isEqualTo(MESSAGE);
  }

  @Test
  void shortBufferLosesNothing() throws Exception {
    byte[] sealed = encrypter.doFinal(MESSAGE);
    byte[] output = new byte[MESSAGE.length];
    decrypter.update(sealed, 0, 9);

    assertThatThrownBy(() -> decrypter.doFinal(sealed, 9, sealed.length - 9, output, 1))
        .isInstanceOf(ShortBufferException.class);
    assertThat(output).containsOnly(0);
    assertThat(decrypter.doFinal(sealed, 9, sealed.length - 9, output)).isEqualTo(output.length);
    assertThat(output).isEqualTo(MESSAGE);
  }

  @Test
  void wrappedKeyComesBackAndADamagedOneDoesNot() throws Exception {
    SecretKey aes = new SecretKeySpec(MESSAGE, "AES");
    byte[] wrapped = jca(Cipher.WRAP_MODE, keys.getPublic()).wrap(aes);
    Cipher unwrapper = jca(Cipher.UNWRAP_MODE, keys.getPrivate());

    assertThat(unwrapper.unwrap(wrapped, "AES", Cipher.SECRET_KEY)).isEqualTo(aes);
    assertThatThrownBy(
            () -> unwrapper.unwrap(Samples.resized(wrapped, -1), "AES", Cipher.SECRET_KEY))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void cipherStreamsAndSealedObjectsWork() throws Exception {
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();
    try (OutputStream out = new CipherOutputStream(sealed, encrypter)) {
      out.write(MESSAGE[0]);
      out.write(MESSAGE, 1, MESSAGE.length - 1);
    }

    assertThat(new CipherInputStream(new ByteArrayInputStream(sealed.toByteArray()), decrypter))
        .hasBinaryContent(MESSAGE);
    assertThat(new javax.crypto.SealedObject("text", encrypter).getObject(decrypter))
        .isEqualTo("text");
  }

  @Test
  void wrongKeysAndParametersGetCheckedExceptions() throws Exception {
    for (Key key :
        List.of(
            keys.getPrivate(),
            SampleKeys.unrelated().getPublic(),
            new SecretKeySpec(MESSAGE, "AES"))) {
      assertThatThrownBy(() -> jca(Cipher.ENCRYPT_MODE, key))
          .isInstanceOf(InvalidKeyException.class);
    }
    assertThatThrownBy(() -> jca(Cipher.DECRYPT_MODE, keys.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(
            () ->
                encrypter.init(Cipher.ENCRYPT_MODE, keys.getPublic(), new IvParameterSpec(MESSAGE)))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  private int limit() throws GeneralSecurityException {
    own.initEncrypt(keys.getPublic(), null, Samples.random(1));
    return own.getMaxMessageSize();
  }

  private Cipher jca(int mode, Key key) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name, Api.PROVIDER);
    cipher.init(mode, key);
    return cipher;
  }
}
