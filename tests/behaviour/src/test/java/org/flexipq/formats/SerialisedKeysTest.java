package org.flexipq.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.security.Key;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.junit.jupiter.api.Test;

/** Keys that the first release wrote with Java serialisation, whose classes have changed since. */
class SerialisedKeysTest {
  /** The file holds each key after the name of the frozen file that it was read from. */
  @Test
  void serialisedKeysLoad() throws Exception {
    List<String> algorithms = new ArrayList<>();

    try (InputStream file =
            Files.newInputStream(FrozenSample.DIRECTORY.resolve("serialised-keys.ser"));
        ObjectInputStream in = new ObjectInputStream(file)) {
      while (in.available() > 0) {
        Key expected = KeyFiles.read(FrozenSample.DIRECTORY.resolve(in.readUTF()));
        assertThat(in.readObject()).isEqualTo(expected);
        algorithms.add(expected.getAlgorithm());
      }
    }

    assertThat(algorithms)
        .hasSize(12)
        .containsOnly("XMSS", "CMSS", "SPHINCS256", "NTRUSVES", "Picnic", "Stern");
  }
}
