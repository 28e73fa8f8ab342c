package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;

/** Nothing verifies but the one signature that was made, and nothing throws. */
class SignatureFuzzTest extends FuzzTarget {
  @Override
  protected List<Subject> subjects() throws Exception {
    byte[] message = Files.readAllBytes(FrozenSample.MESSAGE);
    List<Subject> subjects = new ArrayList<>();
    for (FrozenSample sample : FrozenSample.having(Registry.SIGNATURE)) {
      byte[] genuine = sample.read(".sig");
      Signature engine = Registry.getSignature(sample.engine(Registry.SIGNATURE).orElseThrow());
      engine.initVerify(sample.publicKey());
      subjects.add(
          new Subject(
              input -> {
                boolean valid = engine.verify(message, input);
                assertThat(valid).as(sample.stem()).isEqualTo(Arrays.equals(input, genuine));
                return valid;
              },
              List.of(genuine)));
    }
    return subjects;
  }
}
