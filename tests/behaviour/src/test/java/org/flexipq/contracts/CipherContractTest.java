package org.flexipq.contracts;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.PRIVATE_KEY;
import static javax.crypto.Cipher.SECRET_KEY;
import static javax.crypto.Cipher.UNWRAP_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Every symmetric cipher, mode and padding in the Registry, through both APIs, against a peer. */
@ParameterizedClass
@MethodSource("names")
class CipherContractTest {
  private final Random random = new Random(1);
  private final String name;
  private final boolean byPassword;
  private final Cipher cipher;
  private final Cipher peer;
  private final SecretKey key;

  CipherContractTest(String name) throws Exception {
    this.name = name;
    byPassword = name.equals("PBES2");
    cipher = Cipher.getInstance(name, Api.PROVIDER);
    String peerName =
        byPassword ? "PBEWithHmacSHA256AndAES_256" : name.replace("OneAndZeroes", "ISO7816-4");
    peer = Peers.any(provider -> Cipher.getInstance(peerName, provider));
    key =
        byPassword
            ? javax.crypto.SecretKeyFactory.getInstance("PBE")
                .generateSecret(new PBEKeySpec("open sesame".toCharArray()))
            : new SecretKeySpec(
                Samples.bytes(16 + 8 * Math.floorMod(name.hashCode(), 3), 1), name.split("/")[0]);
  }

  static Stream<String> names() {
    List<String> names = new ArrayList<>(Registry.getAlgorithms(Registry.CIPHER));
    for (String cipher : Registry.getAlgorithms(Registry.BLOCK_CIPHER)) {
      for (String mode : Registry.getAlgorithms(Registry.MODE)) {
        Registry.getAlgorithms(Registry.PADDING_SCHEME)
            .forEach(padding -> names.add(cipher + "/" + mode + "/" + padding));
      }
    }
    return names.stream();
  }

  @Test
  void anyCallsGiveThePeersBytes() throws Exception {
    org.flexipq.api.Cipher own = Registry.getCipher(name);
    for (int i = 0; i < 150; i++) {
      byte[] message = message(i < 50 ? i : random.nextInt(i < 145 ? 200 : 10_000));
      AlgorithmParameterSpec spec = parameters();
      peer.init(ENCRYPT_MODE, key, spec);
      byte[] expected = peer.doFinal(message);

      cipher.init(ENCRYPT_MODE, key, spec);
      assertThat(inRandomCalls(message)).isEqualTo(expected);
      cipher.init(DECRYPT_MODE, key, spec);
      assertThat(inRandomCalls(expected)).isEqualTo(message);
      assertThat(inRandomCalls(expected)).as("again, with no init").isEqualTo(message);
      own.initEncrypt(key, spec);
      assertThat(own.doFinal(message)).isEqualTo(expected);
      own.initDecrypt(key, spec);
      assertThat(own.doFinal(expected)).isEqualTo(message);
    }
  }

  @Test
  void outputComesWhenTheJdksDoes() throws Exception {
    for (int i = 0; i < 50; i++) {
      AlgorithmParameterSpec spec = parameters();
      for (int operation : new int[] {ENCRYPT_MODE, DECRYPT_MODE}) {
        cipher.init(operation, key, spec);
        peer.init(operation, key, spec);
        for (byte[] part : Peers.parts(random, Samples.bytes(70, i))) {
          byte[] out = new byte[200];
          int size = cipher.getOutputSize(part.length);
          int written = cipher.update(part, 0, part.length, out);
          assertThat(written).isLessThanOrEqualTo(size);
          if (peer.getProvider() != Peers.BOUNCY_CASTLE) {
            assertThat(List.of(size, written))
                .containsExactly(
                    peer.getOutputSize(part.length), peer.update(part, 0, part.length, out));
          }
        }
      }
    }
  }

  @Test
  void shortBufferChangesNothing() throws Exception {
    byte[] message = message(53);
    AlgorithmParameterSpec spec = parameters();
    peer.init(ENCRYPT_MODE, key, spec);
    byte[] ciphertext = peer.doFinal(message);

    for (int operation : new int[] {ENCRYPT_MODE, DECRYPT_MODE}) {
      byte[] input = operation == ENCRYPT_MODE ? message : ciphertext;
      byte[] expected = operation == ENCRYPT_MODE ? ciphertext : message;
      byte[] out = new byte[expected.length];
      cipher.init(operation, key, spec);
      int done = cipher.update(input, 0, 37, out);

      assertThatThrownBy(
              () -> cipher.doFinal(input, 37, input.length - 37, Samples.resized(out, -1), done))
          .isInstanceOf(ShortBufferException.class);
      cipher.doFinal(input, 37, input.length - 37, out, done);

      assertThat(out).isEqualTo(expected);
    }
  }

  @Test
  void drawnParametersPassToThePeerAndThroughStreams() throws Exception {
    byte[] message = message(5000);
    assertThat(cipher.getParameters() == null)
        .as("none before init")
        .isEqualTo(byPassword || parameters() == null);
    cipher.init(ENCRYPT_MODE, key);
    var parameters = cipher.getParameters();
    ByteArrayOutputStream ciphertext = new ByteArrayOutputStream();
    try (OutputStream out = new CipherOutputStream(ciphertext, cipher)) {
      out.write(message);
    }

    peer.init(DECRYPT_MODE, key, parameters);
    assertThat(peer.doFinal(ciphertext.toByteArray())).isEqualTo(message);
    assertThat(cipher.getIV()).isEqualTo(peer.getIV());
    cipher.init(DECRYPT_MODE, key, peer.getParameters());
    assertThat(new CipherInputStream(new ByteArrayInputStream(ciphertext.toByteArray()), cipher))
        .hasBinaryContent(message);
  }

  @Test
  void keysAreWrappedAndUnwrapped() throws Exception {
    List<Key> keys = new ArrayList<>(List.of(new SecretKeySpec(Samples.bytes(32, 2), "AES")));
    if (message(1).length == 1) {
      keys.add(SampleKeys.of("XMSSMT").getPrivate());
    }
    for (Key wrapped : keys) {
      AlgorithmParameterSpec spec = parameters();
      cipher.init(WRAP_MODE, key, spec);
      byte[] bytes = cipher.wrap(wrapped);
      cipher.init(UNWRAP_MODE, key, spec);

      assertThat(
              cipher.unwrap(
                  bytes,
                  wrapped.getAlgorithm(),
                  wrapped instanceof SecretKey ? SECRET_KEY : PRIVATE_KEY))
          .isEqualTo(wrapped);
      assertThatThrownBy(() -> cipher.unwrap(new byte[0], "AES", SECRET_KEY))
          .isInstanceOf(InvalidKeyException.class);
    }
  }

  @Test
  void randomCiphertextGetsThePeersVerdictAndNoUncheckedException() throws Exception {
    for (int i = 0; i < 2000; i++) {
      AlgorithmParameterSpec spec = parameters();
      byte[] garbage = Samples.bytes(i < 40 ? 1 + i : 32, i);
      cipher.init(DECRYPT_MODE, key, spec);
      peer.init(DECRYPT_MODE, key, spec);

      Throwable verdict = catchThrowable(() -> cipher.doFinal(garbage));

      assertThat(verdict == null).isEqualTo(catchThrowable(() -> peer.doFinal(garbage)) == null);
      if (verdict != null) {
        assertThat(verdict)
            .isInstanceOfAny(BadPaddingException.class, IllegalBlockSizeException.class);
      }
    }
  }

  @Test
  void wrongKeysAndParametersAreRefused() throws Exception {
    org.flexipq.api.Cipher own = Registry.getCipher(name);
    assertThatThrownBy(own::doFinal).isInstanceOf(IllegalStateException.class);

    for (Key wrong :
        Arrays.asList(
            null, new SecretKeySpec(new byte[7], "AES"), SampleKeys.unrelated().getPublic())) {
      own.initEncrypt(key, parameters());
      assertThatThrownBy(() -> own.initEncrypt(wrong, parameters()))
          .isInstanceOf(InvalidKeyException.class);
      assertThatThrownBy(own::doFinal).isInstanceOf(IllegalStateException.class);
    }
    assertThatThrownBy(() -> cipher.init(ENCRYPT_MODE, key, new IvParameterSpec(new byte[3])))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
    if (parameters() != null) {
      assertThatThrownBy(() -> cipher.init(DECRYPT_MODE, key))
          .isInstanceOf(InvalidKeyException.class);
      own.initEncrypt(key, parameters());
      assertThatThrownBy(() -> own.initDecrypt(key, null))
          .isInstanceOf(InvalidAlgorithmParameterException.class);
      assertThatThrownBy(own::doFinal).isInstanceOf(IllegalStateException.class);
    }
  }

  private byte[] message(int length) {
    boolean wholeBlocks = name.matches(".*/(ECB|CBC)/NoPadding");
    return Samples.bytes(wholeBlocks ? length / 16 * 16 : length, random.nextLong());
  }

  private AlgorithmParameterSpec parameters() {
    byte[] iv = Samples.bytes(16, random.nextLong());
    Arrays.fill(iv, 8 + random.nextInt(9), 16, (byte) -1); // so that a counter carries
    if (byPassword) {
      return new PBEParameterSpec(Samples.bytes(16, random.nextLong()), 2, new IvParameterSpec(iv));
    }
    return name.contains("ECB")
        ? null
        : name.contains("GCM") ? new GCMParameterSpec(128, iv) : new IvParameterSpec(iv);
  }

  /** Feeds the input in parts, each by one of the JCA's ways, with overlapping output. */
  private byte[] inRandomCalls(byte[] input) throws GeneralSecurityException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (Iterator<byte[]> parts = Peers.parts(random, input).iterator(); parts.hasNext(); ) {
      byte[] part = parts.next();
      boolean last = !parts.hasNext();
      int room = cipher.getOutputSize(part.length);
      int from = random.nextInt(40);
      int to = random.nextInt(40);
      byte[] shared = new byte[40 + Math.max(room, part.length)];
      System.arraycopy(part, 0, shared, from, part.length);
      switch (random.nextInt(4)) {
        case 0 ->
            all.writeBytes(
                Objects.requireNonNullElse(
                    last ? cipher.doFinal(part) : cipher.update(part), new byte[0]));
        case 1 ->
            all.write(
                shared,
                to,
                last
                    ? cipher.doFinal(shared, from, part.length, shared, to)
                    : cipher.update(shared, from, part.length, shared, to));
        case 2 ->
            all.writeBytes(
                inBuffers(
                    ByteBuffer.wrap(shared, from, part.length),
                    ByteBuffer.wrap(shared, to, room),
                    last));
        default ->
            all.writeBytes(inBuffers(Peers.buffer(random, part), Peers.buffer(random, room), last));
      }
    }
    return all.toByteArray();
  }

  private byte[] inBuffers(ByteBuffer in, ByteBuffer out, boolean last)
      throws GeneralSecurityException {
    int start = out.position();
    byte[] written = new byte[last ? cipher.doFinal(in, out) : cipher.update(in, out)];
    assertThat(in.remaining()).isZero();
    assertThat(out.position()).isEqualTo(start + written.length);
    out.get(start, written);
    return written;
  }
}
