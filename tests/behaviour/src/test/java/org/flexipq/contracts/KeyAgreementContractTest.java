package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.util.stream.Stream;
import org.flexipq.api.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every scheme's key agreement promises, through both APIs. */
@ParameterizedClass
@MethodSource("engines")
class KeyAgreementContractTest {
  private final KeyPair keys;
  private final Api.Agreement initiator;
  private final Api.Agreement responder;

  KeyAgreementContractTest(SchemeService service, Api api) throws Exception {
    keys = SampleKeys.of(service.scheme());
    initiator = api.agreement(service.name());
    initiator.init().on(SampleKeys.copy(keys.getPrivate()));
    responder = api.agreement(service.name());
    responder.init().on(null);
  }

  static Stream<Arguments> engines() {
    return Api.each(Registry.KEY_AGREEMENT);
  }

  @Test
  void partiesAgreeOnAFreshSecret() throws Exception {
    Key reply = responder.receive().on(SampleKeys.foreign(keys.getPublic()));
    byte[] secret = responder.secret().get();
    responder.receive().on(keys.getPublic());

    assertThat(initiator.receive().on(reply)).isNull();
    assertThat(initiator.secret().get()).isEqualTo(secret).isNotEqualTo(responder.secret().get());
  }

  @Test
  void secretIsGivenOnceAndOnlyAfterAMessage() throws Exception {
    assertThatThrownBy(responder.secret()::get).isInstanceOf(IllegalStateException.class);
    responder.receive().on(keys.getPublic());

    assertThat(responder.secret().get()).isNotEmpty();
    assertThatThrownBy(responder.secret()::get).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void wrongKeysGetCheckedExceptions() throws Exception {
    KeyPair other = SampleKeys.unrelated();

    for (Api.Agreement party : new Api.Agreement[] {initiator, responder}) {
      assertThatThrownBy(() -> party.receive().on(other.getPublic()))
          .isInstanceOf(InvalidKeyException.class);
    }
    assertThatThrownBy(() -> initiator.init().on(other.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
  }
}
