package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.SignatureFormSpec;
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
      subjects.add(acceptsOnly(genuine, engine, message));
    }
    FrozenSample lms = FrozenSample.named("lms");
    Signature bare = Registry.getSignature("LMS");
    bare.initVerify(lms.publicKey());
    bare.setParameter(SignatureFormSpec.BARE);
    byte[] hss = lms.read(".sig");
    subjects.add(acceptsOnly(Arrays.copyOfRange(hss, Integer.BYTES, hss.length), bare, message));
    return subjects;
  }

  private static Subject acceptsOnly(byte[] genuine, Signature engine, byte[] message) {
    return new Subject(
        input -> {
          boolean valid = engine.verify(message, input);
          assertThat(valid).isEqualTo(Arrays.equals(input, genuine));
          return valid;
        },
        List.of(genuine));
  }
}
