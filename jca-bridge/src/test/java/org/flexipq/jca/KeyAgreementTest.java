package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import javax.crypto.KeyAgreement;
import javax.crypto.ShortBufferException;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** NewHope through the JCA, with the same calls for FlexiPQ and for Bouncy Castle. */
class KeyAgreementTest {
  private static final Provider OURS = new FlexiPQProvider();
  private static final Provider THEIRS = new BouncyCastlePQCProvider();
  private static final String AES_128_CBC = "2.16.840.1.101.3.4.1.2";

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true"})
  void partiesAgree(boolean weInitiate, boolean weRespond) throws Exception {
    for (String algorithm : List.of("AES", AES_128_CBC)) {
      Provider first = weInitiate ? OURS : THEIRS;
      Provider second = weRespond ? OURS : THEIRS;
      KeyPair offer = java.security.KeyPairGenerator.getInstance("NH", first).generateKeyPair();
      KeyAgreement responder = start(second, null);
      Key reply = responder.doPhase(received(second, offer.getPublic()), true);
      KeyAgreement initiator = start(first, offer.getPrivate());

      assertThat(initiator.doPhase(received(first, reply), true)).isNull();
      assertThat(initiator.generateSecret(algorithm).getEncoded())
          .hasSize(algorithm.equals("AES") ? 32 : 16)
          .isEqualTo(responder.generateSecret(algorithm).getEncoded());
    }
  }

  @Test
  void anotherProvidersKeyServesOneExchangeToo() throws Exception {
    KeyPair offer = java.security.KeyPairGenerator.getInstance("NH", THEIRS).generateKeyPair();
    Key reply = start(OURS, null).doPhase(offer.getPublic(), true);
    start(OURS, offer.getPrivate()).doPhase(reply, true);

    assertThatThrownBy(() -> start(OURS, offer.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void secretIsKeptOnAShortBufferAndGivenOnce() throws Exception {
    KeyAgreement responder = start(OURS, null);
    KeyPair offer = java.security.KeyPairGenerator.getInstance("NH", OURS).generateKeyPair();
    responder.doPhase(offer.getPublic(), true);

    assertThatThrownBy(() -> responder.generateSecret(new byte[32], 1))
        .isInstanceOf(ShortBufferException.class);
    assertThat(responder.generateSecret(new byte[33], 1)).isEqualTo(32);
    assertThatThrownBy(responder::generateSecret).isInstanceOf(IllegalStateException.class);
  }

  private static KeyAgreement start(Provider provider, Key key) throws GeneralSecurityException {
    KeyAgreement agreement = KeyAgreement.getInstance("NH", provider);
    agreement.init(key, Samples.random(1));
    return agreement;
  }

  private static PublicKey received(Provider provider, Key key) throws GeneralSecurityException {
    return java.security.KeyFactory.getInstance("NH", provider)
        .generatePublic(new X509EncodedKeySpec(key.getEncoded()));
  }
}
