package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Samples;

/** State files, records and prepared paths. Checksums are mended, to reach what lies behind. */
class StateFuzzTest extends FuzzTarget {
  private static final Path FROZEN = FrozenSample.DIRECTORY;

  @Override
  protected List<Subject> subjects() throws Exception {
    StatefulKey key = (StatefulKey) KeyFiles.read(FROZEN.resolve("xmss.key"));
    String name = key.fingerprint() + ".state";
    Path directory = Files.createDirectories(Path.of("target/fuzz/state"));
    Counters source = Counters.in(StateStore.inMemory());
    Counters target = Counters.in(StateStore.inMemory());
    key.using(source).adopt(1);
    StatefulKey kept = key.using(source).split(2).kept();
    byte[] afterSplit = unsealed(key, source);
    kept.moveTo(target);
    StatefulKey adopted = key.using(target);

    return List.of(
        new Subject(
            file -> {
              Files.write(directory.resolve(name), file);
              return works(key, StateStore.inDirectory(directory));
            },
            List.of(Files.readAllBytes(FROZEN.resolve("state").resolve(name)))),
        new Subject(
            record -> {
              StateStore store = StateStore.inMemory();
              store.compareAndSet(key.fingerprint(), null, sealed(key, record));
              return works(key, store);
            },
            List.of(afterSplit, unsealed(key, target))),
        new Subject(adopted::resume, List.of(adopted.prepare(Progress.NONE))));
  }

  /** Whatever the record says, an index is not given twice. */
  private static boolean works(StatefulKey original, StateStore store) {
    StatefulKey key = original.using(Counters.in(store).withWarningAt(0));
    try {
      long left = key.signaturesLeft();
      long first = key.reserveIndex();
      assertThat(first).isBetween(key.range().first(), key.range().end() - 1);
      assertThat(key.signaturesLeft()).isEqualTo(left - 1);
      if (left > 1) {
        assertThat(key.nextIndex()).isGreaterThan(first);
      }
      if (left > 2) {
        key.split(1);
      }
      if (left > 1 && !store.isDurable()) {
        key.moveTo(Counters.in(StateStore.inMemory()));
      }
      return true;
    } catch (StateException refused) {
      return adoptsOrRefuses(key);
    }
  }

  private static boolean adoptsOrRefuses(StatefulKey key) {
    try {
      key.adopt(key.range().end() - 1);
      return true;
    } catch (StateException refused) {
      return false;
    }
  }

  private static byte[] unsealed(StatefulKey key, Counters counters) throws IOException {
    return Samples.resized(counters.store().read(key.fingerprint()).orElseThrow(), -4);
  }

  private static byte[] sealed(StatefulKey key, byte[] record) {
    CRC32C crc = new CRC32C();
    crc.update(key.fingerprint().getBytes(US_ASCII));
    crc.update(record);
    return ByteBuffer.allocate(record.length + 4).put(record).putInt((int) crc.getValue()).array();
  }
}
