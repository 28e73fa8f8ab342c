package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;

/** Journal files, as they are and with their checksums mended, to reach what lies behind those. */
class JournalFuzzTest extends FuzzTarget {
  private static final Pattern LINE = Pattern.compile("(#[^#\n]*\t)[^#\n\t]*\n");

  @Override
  protected List<Subject> subjects() throws Exception {
    StatefulKey key = (StatefulKey) FrozenSample.named("xmss").key();
    String name = key.fingerprint() + ".journal";
    List<byte[]> seeds =
        List.of(Files.readAllBytes(FrozenSample.DIRECTORY.resolve("journal").resolve(name)));
    Path directory = Files.createDirectories(Path.of("target/fuzz/journal"));
    Counters counters = Journals.fresh(StateStore.inDirectory(directory));
    Files.deleteIfExists(directory.resolve(name));
    key.using(counters).adopt(1);
    Parser asItIs =
        file -> {
          Files.write(directory.resolve(name), file);
          return works(counters, key.fingerprint());
        };

    return List.of(
        new Subject(asItIs, seeds),
        new Subject(file -> asItIs.accepts(mended(key.fingerprint(), file)), seeds));
  }

  /** A journal that can be read takes another entry, and then has exactly one more. */
  private static boolean works(Counters counters, String fingerprint) throws StateException {
    long before;
    try {
      before = entries(counters, fingerprint);
      counters
          .journaling()
          .recordSignature(fingerprint, new IndexRange(0, 1), new byte[32], Optional.empty());
    } catch (StateException refused) {
      assertThat(refused).hasMessageContaining("journal");
      return false;
    }
    assertThat(entries(counters, fingerprint)).isEqualTo(before + 1);
    return true;
  }

  private static long entries(Counters counters, String fingerprint) throws StateException {
    KeyLog log = counters.log(fingerprint);
    long[] count = {0};
    log.forEachEntry(entry -> count[0]++);
    assertThat(log.repeatedIndices().count()).isLessThanOrEqualTo(count[0]);
    assertThat(log.spentWithoutEntry()).allMatch(gap -> gap.size() > 0);
    return count[0];
  }

  private static byte[] mended(String fingerprint, byte[] file) {
    return LINE.matcher(new String(file, ISO_8859_1))
        .replaceAll(
            line -> {
              byte[] body = line.group(1).getBytes(UTF_8);
              int checksum = RecordFormat.checksum(fingerprint, body, body.length);
              return Matcher.quoteReplacement(
                  line.group(1) + HexFormat.of().toHexDigits(checksum) + "\n");
            })
        .getBytes(ISO_8859_1);
  }
}
