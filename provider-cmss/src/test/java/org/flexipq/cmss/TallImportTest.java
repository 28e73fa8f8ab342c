package org.flexipq.cmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** FlexiProvider's private keys whose trees are too tall to rebuild on loading. */
class TallImportTest {
  private static final int N = 20;
  private static final CmssParameters SET = CmssParameters.named("CMSS-SHA1-w2-2x11");
  private static final CmssPrivateKey ORIGINAL =
      CmssPrivateKey.generate(
          SET,
          OneTimeSeeds.Chaining.FLEXIPROVIDER,
          Samples.bytes(N, 1),
          Samples.bytes(N, 2),
          Progress.NONE);

  /** The next main leaf is the first of four under one node of the path. */
  private static final long INDEX = (3L << 11) + 77;

  private final Counters counters = Counters.in(StateStore.inMemory());

  @Test
  void treesAreBuiltOnAdoptionWhichCanBeInterrupted() throws Exception {
    StatefulKey key = load(SET, Seeds.of(ORIGINAL).statesAt(INDEX), path(), root());
    int bare = key.getEncoded().length;

    assertThatThrownBy(() -> key.adopt(INDEX, (done, total) -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(counters.store().read(key.fingerprint())).isEmpty();

    key.adopt(INDEX);
    assertThat(key.prepare(Progress.NONE)).isEqualTo(path());
    assertThat(key.getEncoded().length)
        .as("with a level of each tree")
        .isGreaterThan(bare + 2048 * N);
  }

  @Test
  void keyThatHasItsCounterMovesAndMovesAgainWithoutBuildingATree(@TempDir Path directory)
      throws Exception {
    Counters source = Counters.at(directory.resolve("source").toString());
    Counters target = Counters.at(directory.resolve("target").toString());
    ORIGINAL.using(source).adopt(INDEX);
    StatefulKey key = load(SET, Seeds.of(ORIGINAL).statesAt(INDEX), path(), root()).using(source);
    byte[] withoutTrees = key.getEncoded();

    try (SystemProperty adopt = new SystemProperty("flexipq.adopt", "foreign")) {
      key.moveTo(target);
      key.moveTo(target); // As after a move that was cut off: the source is drained.
    }

    assertThat(key.using(target).nextIndex()).isEqualTo(INDEX);
    assertThat(key.getEncoded()).isEqualTo(withoutTrees);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void wrongSeedIsRefusedOnLoading(int seed) throws Exception {
    byte[][] seeds = Seeds.of(ORIGINAL).statesAt(INDEX);
    seeds[seed][0] ^= 1;

    assertThatThrownBy(() -> load(SET, seeds, path(), root())).hasMessageContaining("is damaged");
  }

  /** Building its trees would take many minutes. */
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void tallestKeyOfJunkIsRefusedWithoutBuildingATree() {
    CmssParameters set = CmssParameters.named("CMSS-SHA512-w4-2x20");
    byte[][] seeds = {Samples.bytes(set.n(), 1), Samples.bytes(set.n(), 2)};

    assertThatThrownBy(() -> load(set, seeds, Samples.bytes(set.outputSize(), 3), seeds[0].clone()))
        .hasMessageContaining("is damaged");
  }

  private static byte[] path() throws Exception {
    StatefulKey copy = ORIGINAL.using(Counters.in(StateStore.inMemory()));
    copy.adopt(INDEX);
    return copy.prepare(Progress.NONE);
  }

  private static byte[] root() throws InvalidKeySpecException {
    return Der.parse(KeyInfo.parse(ORIGINAL.publicKey().getEncoded()).key())
        .sequence(4, 4)
        .get(1)
        .octets();
  }

  /** Writes the fields of FlexiProvider's encoding that are read, and decodes that. */
  private StatefulKey load(CmssParameters set, byte[][] seeds, byte[] path, byte[] root)
      throws InvalidKeySpecException {
    int pathSize = set.height() * set.n();
    Der subtree = treeState(set, path, 0, root);
    Der none = Der.octetsOf(new byte[0]);
    Der fields =
        Der.sequenceOf(
            Der.oidOf(CmssRegistrar.OID + "." + set.variant()),
            Der.integerOf(set.subtreeOf(INDEX)),
            Der.integerOf(set.leafOf(INDEX)),
            Der.integerOf(set.height()),
            Der.octetsOf(seeds[0]),
            Der.octetsOf(seeds[1]),
            none,
            treeState(set, path, path.length - pathSize, root),
            subtree,
            subtree,
            Der.integerOf(0),
            Der.octetsOf(Bytes.slice(path, pathSize + Integer.BYTES, set.t() * set.n())),
            none,
            Der.sequenceOf(),
            Der.sequenceOf());
    byte[] encoding = KeyInfo.encodePrivate(CmssRegistrar.OID, Der.NULL, fields);
    return ((StatefulKey) KeyFiles.decode(encoding)).using(counters);
  }

  private static Der treeState(CmssParameters set, byte[] path, int offset, byte[] root) {
    List<Der> fields = new ArrayList<>(List.of(Der.integerOf(set.height()), Der.integerOf(2)));
    for (int level = 0; level < set.height(); level++) {
      fields.add(Der.octetsOf(Bytes.slice(path, offset + level * set.n(), set.n())));
    }
    fields.add(Der.octetsOf(root));
    fields.addAll(Collections.nCopies(4, Der.integerOf(0)));
    return Der.sequenceOf(fields.toArray(Der[]::new));
  }
}
