package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.FuzzTarget;

/** Nothing verifies but the one signature that was made, and nothing throws. */
class SignatureFuzzTest extends FuzzTarget {
  @Override
  protected List<Subject> subjects() throws Exception {
    byte[] message = Seeds.file("message");
    List<Subject> subjects = new ArrayList<>();
    for (String stem : Seeds.stems(".sig")) {
      PublicKey key = Seeds.key(stem).publicKey();
      byte[] genuine = Seeds.file(stem + ".sig");
      Signature engine = Registry.getSignature(key.getAlgorithm());
      engine.initVerify(key);
      subjects.add(
          new Subject(
              input -> {
                boolean valid = engine.verify(message, input);
                assertThat(valid).as(stem).isEqualTo(Arrays.equals(input, genuine));
                return valid;
              },
              List.of(genuine)));
    }
    return subjects;
  }
}
