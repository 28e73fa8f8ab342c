package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.generate;
import static org.flexipq.hashsig.StatefulKeys.sign;

import java.util.Arrays;
import java.util.HexFormat;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Russ Housley's pyhsslms verifies our signatures. */
class PyhsslmsTest {
  /** Prints the verdicts on a message, and on that message with a byte more. */
  private static final String VERIFY =
      """
      import sys, pyhsslms
      key, signature, message = map(bytes.fromhex, sys.argv[2:])
      key = getattr(pyhsslms, sys.argv[1]).deserialize(key)
      print(key.verify(message, signature), key.verify(message + b'.', signature), end='')
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LMS-SHA256_M32-H10W4",
        "LMS-SHA256_M24-H5W8",
        "LMS-SHAKE_M32-H5W1",
        "LMS-SHAKE_M24-H5W2",
        "HSS-SHA256_M32-H5W4-H5W4",
        "HSS-SHAKE_M24-H5W8-H10W1-H5W4"
      })
  void peerVerifies(String set) throws Exception {
    String python = Environment.require("FLEXIPQ_TEST_PYTHON", "eval \"$(.ci/pyhsslms)\"");
    StatefulKey key = generate(set);
    byte[] signature = sign(at(key, key.range().end() - 2), MESSAGE);
    var forms = key.publicKey().otherEncodings();

    assertThat(verdicts(python, "HssPublicKey", forms.get("raw"), signature))
        .isEqualTo("True False");
    if (set.startsWith("LMS")) {
      byte[] bare = Arrays.copyOfRange(signature, Integer.BYTES, signature.length);
      assertThat(verdicts(python, "LmsPublicKey", forms.get("raw-bare"), bare))
          .isEqualTo("True False");
    }
  }

  private static String verdicts(String python, String type, byte[] key, byte[] signature)
      throws Exception {
    HexFormat hex = HexFormat.of();
    return Program.run(
            new ProcessBuilder(
                python,
                "-c",
                VERIFY,
                type,
                hex.formatHex(key),
                hex.formatHex(signature),
                hex.formatHex(MESSAGE)))
        .succeeded();
  }
}
