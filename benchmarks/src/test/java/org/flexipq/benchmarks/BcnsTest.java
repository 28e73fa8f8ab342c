package org.flexipq.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.SecureRandom;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;

class BcnsTest {
  @Test
  void bothPartiesGetOneSecretAndAThirdDoesNot() throws Exception {
    SecureRandom random = Samples.random(1);
    for (int i = 0; i < 20; i++) {
      Bcns server = new Bcns(random);
      Bcns.Reply reply = new Bcns(random).respond(server);

      assertThat(server.finish(reply)).isEqualTo(reply.secret());
      assertThat(reply.secret().cardinality()).isBetween(400, 624);
      assertThat(new Bcns(random).finish(reply)).isNotEqualTo(reply.secret());
    }
  }
}
