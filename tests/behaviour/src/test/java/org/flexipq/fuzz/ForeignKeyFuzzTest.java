package org.flexipq.fuzz;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Vector;

/**
 * Private keys of Bouncy Castle, FlexiProvider and hash-sigs, and their dialects, from the outside
 * vectors.
 */
class ForeignKeyFuzzTest extends FuzzTarget {
  @Override
  protected List<Subject> subjects() throws Exception {
    List<byte[]> seeds = new ArrayList<>();
    for (String file :
        List.of(
            "xmss/bc-keys.txt",
            "lms/bc-keys.txt",
            "cmss/continue.txt",
            "sphincs256/bc-keys.txt",
            "mceliece/bc.txt",
            "mceliece/flexiprovider.txt",
            "picnic/bc180-sign.txt")) {
      TreeMap<Integer, byte[]> bySize = new TreeMap<>();
      for (Vector vector : Vector.read(file)) {
        if (vector.has("private_key")) {
          bySize.put(vector.bytes("private_key").length, vector.bytes("private_key"));
        }
      }
      bySize.values().stream().limit(5).forEach(seeds::add);
    }
    List<Subject> subjects = new ArrayList<>(List.of(new Subject(KeyFuzzTest::decodes, seeds)));
    subjects.add(new Subject(KeyFuzzTest::decodes, hashSigsKeys()));
    for (byte[] seed : seeds) {
      if (KeyFiles.decode(seed) instanceof FlexiPrivateKey key
          && key.getAlgorithm().startsWith("McEliece")) {
        subjects.add(CiphertextFuzzTest.cipher(key, null, List.of()));
      }
    }
    return subjects;
  }

  /** Returns small keys of each current layout, each followed by its public key. */
  private static List<byte[]> hashSigsKeys() throws IOException {
    return Vector.read("lms/hash-sigs-keys.txt").stream()
        .filter(vector -> vector.integer("method") == 2)
        .filter(vector -> List.of("5/1", "5/3 5/3", "10/5").contains(vector.text("levels")))
        .map(vector -> Bytes.concat(vector.bytes("private_key"), vector.bytes("public_key")))
        .toList();
  }
}
