package org.flexipq.age;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.age.AgeSamples.ALICE;
import static org.flexipq.age.AgeSamples.CHUNK;
import static org.flexipq.age.AgeSamples.bytes;
import static org.flexipq.age.AgeSamples.text;

import java.io.ByteArrayOutputStream;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.hpke.HPKE;
import org.bouncycastle.crypto.modes.ChaCha20Poly1305;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.RawKey;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;

/**
 * Files that are put together here from the specification, with Bouncy Castle's HPKE, X25519 and
 * cipher. They catch a wrong format where neither the vectors nor age are at hand.
 */
class PlainFormatTest {
  private static final byte[] FILE_KEY = Samples.bytes(16, 1);
  private static final byte[] X25519_SECRET = Samples.bytes(32, 2);
  private static final byte[] FULL = Samples.bytes(CHUNK, 3);
  private static final byte[] SHORT = {1, 2, 3};
  private static final byte[] EMPTY = {};

  @Test
  void hybridStanzaIsHpke() throws Exception {
    assertThat(AgeSamples.asAlice(file(hybridStanza(), FULL, SHORT)))
        .isEqualTo(Bytes.concat(FULL, SHORT));
  }

  @Test
  void classicalStanzaOpensAmongOthers() throws Exception {
    String others = "-> other 1 2\n" + "A".repeat(64) + "\n\n" + hybridStanza();

    assertThat(openClassical(file(others + classicalStanza(point(Samples.bytes(32, 4))), SHORT)))
        .isEqualTo(SHORT);
  }

  @Test
  void shareThatMakesTheSecretZeroIsRefused() throws Exception {
    byte[] file = file(classicalStanza(new byte[32]), SHORT);

    assertThatThrownBy(() -> openClassical(file)).isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void emptyLastChunkMayOnlyStandAlone() throws Exception {
    byte[] afterAnother = file(hybridStanza(), FULL, EMPTY);

    assertThat(AgeSamples.asAlice(file(hybridStanza(), EMPTY))).isEmpty();
    assertThatThrownBy(() -> AgeSamples.asAlice(afterAnother))
        .isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void headerThatIsNotCanonicalIsRefusedDespiteItsMac() throws Exception {
    String good = hybridStanza();
    for (String stanzas :
        List.of(
            "-> other\nAB\n" + good,
            "-> other\nAA==\n" + good,
            "-> other\n" + "A".repeat(68) + "\n" + good,
            "-> other  argument\n\n" + good,
            "-> other\r\n\n" + good,
            "-> other\n" + good,
            good.replaceFirst("\n", " more\n"),
            good.replaceFirst("\n$", "AAAA\n"))) {
      byte[] file = file(stanzas, SHORT);

      assertThatThrownBy(() -> AgeSamples.asAlice(file), "%.30s", stanzas)
          .isInstanceOf(BadCiphertextException.class);
    }
  }

  private static byte[] openClassical(byte[] file) throws Exception {
    PrivateKey key =
        KeyFactory.getInstance("X25519")
            .generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, X25519_SECRET));
    return AgeSamples.decrypt(List.of(key), file);
  }

  private static String hybridStanza() throws Exception {
    HPKE hpke =
        new HPKE(
            HPKE.mode_base, HPKE.kem_X_WING, HPKE.kdf_HKDF_SHA256, HPKE.aead_CHACHA20_POLY1305);
    var context =
        hpke.setupBaseS(
            hpke.deserializePublicKey(((RawKey) ALICE.getPublic()).raw()),
            bytes("age-encryption.org/mlkem768x25519"));
    return "-> mlkem768x25519 %s\n%s\n"
        .formatted(base64(context.getEncapsulation()), base64(context.seal(EMPTY, FILE_KEY)));
  }

  private static String classicalStanza(byte[] share) throws Exception {
    byte[] secret = new byte[32];
    X25519.scalarMult(X25519_SECRET, 0, share, 0, secret, 0);
    byte[] key =
        hkdf(secret, Bytes.concat(share, point(X25519_SECRET)), "age-encryption.org/v1/X25519");
    return "-> X25519 %s\n%s\n".formatted(base64(share), base64(seal(key, new byte[12], FILE_KEY)));
  }

  private static byte[] file(String stanzas, byte[]... chunks) throws Exception {
    String covered = "age-encryption.org/v1\n" + stanzas + "---";
    Mac hmac = Mac.getInstance("HmacSHA256");
    hmac.init(new SecretKeySpec(hkdf(FILE_KEY, EMPTY, "header"), "HmacSHA256"));
    byte[] salt = Samples.bytes(16, 5);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(bytes(covered + " " + base64(hmac.doFinal(bytes(covered))) + "\n" + text(salt)));
    for (int i = 0; i < chunks.length; i++) {
      byte[] nonce = new byte[12];
      nonce[10] = (byte) i;
      nonce[11] = (byte) (i == chunks.length - 1 ? 1 : 0);
      file.write(seal(hkdf(FILE_KEY, salt, "payload"), nonce, chunks[i]));
    }
    return file.toByteArray();
  }

  private static byte[] point(byte[] scalar) {
    byte[] point = new byte[32];
    X25519.scalarMultBase(scalar, 0, point, 0);
    return point;
  }

  private static byte[] hkdf(byte[] secret, byte[] salt, String info) {
    HKDFBytesGenerator hkdf = new HKDFBytesGenerator(new SHA256Digest());
    hkdf.init(new HKDFParameters(secret, salt, bytes(info)));
    byte[] key = new byte[32];
    hkdf.generateBytes(key, 0, key.length);
    return key;
  }

  private static byte[] seal(byte[] key, byte[] nonce, byte[] plain) throws Exception {
    ChaCha20Poly1305 cipher = new ChaCha20Poly1305();
    cipher.init(true, new AEADParameters(new KeyParameter(key), 128, nonce));
    byte[] sealed = Arrays.copyOf(plain, plain.length + 16);
    cipher.doFinal(sealed, cipher.processBytes(plain, 0, plain.length, sealed, 0));
    return sealed;
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().withoutPadding().encodeToString(bytes);
  }
}
