package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.api.state.Journals.entriesOf;
import static org.flexipq.api.state.Journals.sha256;
import static org.flexipq.api.state.StatefulScheme.sign;

import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.SignatureFormSpec;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an entry holds for each way of signing, and what turns entries on. */
class JournalEntriesTest {
  private final Counters counters = Journals.fresh(StateStore.inMemory());
  @TempDir Path directory;

  @ParameterizedTest
  @EnumSource(StatefulScheme.class)
  void entrySaysWhoSignedWhatAndWhen(StatefulScheme scheme) throws Exception {
    StatefulKey key = scheme.small(counters);
    key.adopt(37);
    byte[] message = Samples.bytes(100_000, 1);
    Path file = Files.write(directory.resolve("image.bin"), message);
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    Instant start = Instant.now().minusMillis(1);

    signer.sign(file);

    JournalEntry entry = entriesOf(key).get(0);
    assertThat(entry.time()).isBetween(start, Instant.now());
    assertThat(entriesOf(key))
        .containsExactly(
            new JournalEntry.Signed(
                key.fingerprint(),
                entry.time(),
                InetAddress.getLocalHost().getHostName(),
                System.getProperty("user.name"),
                37,
                sha256(message),
                Optional.of(file.toString())));
  }

  @ParameterizedTest
  @EnumSource(StatefulScheme.class)
  void publicKeyReadsTheIndexOfWellFormedSignaturesOnly(StatefulScheme scheme) throws Exception {
    StatefulKey key = scheme.small(counters);
    key.adopt(45);
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    byte[] signature = signer.sign();
    var publicKey = (StatefulPublicKey) KeyFiles.decode(key.publicKey().getEncoded());

    assertThat(publicKey.indexOf(signature)).hasValue(45);
    for (int length : new int[] {0, 3, 8, signature.length - 1, signature.length + 1}) {
      assertThat(publicKey.indexOf(Arrays.copyOf(signature, length))).isEmpty();
    }
    Arrays.fill(signature, 0, 8, (byte) -1);
    assertThat(publicKey.indexOf(signature)).isEmpty();
  }

  @Test
  void bareSignatureHasItsEntry() throws Exception {
    StatefulKey key = StatefulScheme.LMS.small(counters);
    key.adopt(7);
    Signature signer = Registry.getSignature("LMS");
    signer.setParameter(SignatureFormSpec.BARE);
    signer.initSign(key);

    signer.sign();

    assertThat(Journals.indicesOf(key)).containsExactly(7L);
  }

  /** The lengths lie around the buffers of the thread that hashes a long message. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1 << 20, (1 << 20) + 1, (4 << 20) + 5})
  void digestIsOfTheMessageItselfHoweverItArrives(int length) throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(counters);
    byte[] message = Samples.bytes(length, 2);
    Signature whole = Registry.getSignature("XMSS");
    whole.initSign(key);
    whole.update(message);
    whole.reset();
    var inPieces = java.security.Signature.getInstance("XMSS", new FlexiPQProvider());
    inPieces.initSign(key);
    Random random = new Random(length);

    whole.sign(message);
    for (int done = 0, part; done < length; done += part) {
      part = Math.min(length - done, random.nextInt(300_000));
      inPieces.update(message, done, part);
    }
    inPieces.sign();

    assertThat(entriesOf(key))
        .map(JournalEntry.Signed.class::cast)
        .hasSize(2)
        .allMatch(entry -> entry.sha256().equals(sha256(message)) && entry.file().isEmpty());
  }

  @Test
  void onePropertyTurnsTheJournalOn() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(directory.toString()));
    sign(key);

    try (SystemProperty journal = new SystemProperty("flexipq.journal", "True")) {
      sign(key.using(Counters.at(directory.toString())));
    }
    try (SystemProperty journal = new SystemProperty("flexipq.journal", "yes")) {
      assertThatThrownBy(() -> Counters.at("memory")).hasMessageContaining("true or false");
    }

    assertThat(Journals.indicesOf(key)).containsExactly(1L);
  }

  @Test
  void storeOfTwoMethodsKeepsSigningWithOneWarning() throws Exception {
    Counters own = Journals.fresh(new FailingStore(new FailingStore.Fuse()));

    try (LoggedWarnings warnings = new LoggedWarnings()) {
      StatefulKey key = StatefulScheme.XMSS.small(own);
      assertThat(List.of(sign(key), sign(key.using(own.withBlocksUpTo(2)))))
          .containsExactly(0L, 1L);

      assertThat(own.status(key.fingerprint()).signaturesLeft()).isEqualTo(62);
      assertThatThrownBy(own::status).hasMessageContaining("name each key");
      assertThatThrownBy(() -> Journals.logOf(key)).hasMessageContaining("own stores have one");
      assertThat(warnings.messages()).singleElement().asString().contains("without the journal");
    }
  }
}
