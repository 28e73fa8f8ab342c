package org.flexipq.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;

/** Nothing opens but the one file that was written. */
class EncryptedFileFuzzTest extends FuzzTarget {
  @Override
  protected List<Subject> subjects() throws Exception {
    List<Subject> subjects = new ArrayList<>();
    for (FrozenSample sample : FrozenSample.havingEncryptedFiles()) {
      PrivateKey key = sample.key();
      byte[] genuine = sample.read(".enc");
      subjects.add(
          new Subject(
              input -> {
                FileHeader.parse(input);
                boolean opens = opens(key, input);
                assertThat(opens).as(sample.stem()).isEqualTo(Arrays.equals(input, genuine));
                return opens;
              },
              List.of(genuine)));
    }
    return subjects;
  }

  private static boolean opens(PrivateKey key, byte[] file) throws Exception {
    try (InputStream in = EncryptedFiles.decrypt(key, new ByteArrayInputStream(file))) {
      in.readAllBytes();
      return true;
    } catch (BadCiphertextException refused) {
      return false;
    }
  }
}
