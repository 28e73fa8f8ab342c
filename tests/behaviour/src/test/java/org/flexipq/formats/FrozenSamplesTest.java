package org.flexipq.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.AgeKeys;
import org.flexipq.age.internal.XWingKeys;
import org.flexipq.api.Cipher;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.contracts.SampleKeys;
import org.flexipq.contracts.SchemeService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every scheme has a {@link FrozenSample}, and every sample has all its files. With {@code
 * -Dflexipq.freeze=true}, the test first writes the files that are missing. It never replaces one.
 */
class FrozenSamplesTest {
  @TempDir Path scratch;

  @Test
  void everySchemeHasACompleteSample() throws Exception {
    if (Boolean.getBoolean("flexipq.freeze")) {
      writeMissingKeys();
      writeMissingFiles();
    }

    for (FrozenSample sample : FrozenSample.having(Registry.KEY_FACTORY)) {
      assertThat(filesOf(sample).keySet().stream().filter(Files::notExists))
          .as("missing files; %s", FrozenSample.REMEDY)
          .isEmpty();
    }
  }

  private static void writeMissingKeys() throws Exception {
    List<FrozenSample> samples = FrozenSample.all();
    for (Scheme scheme : Scheme.all()) {
      if (samples.stream().noneMatch(sample -> sample.isOf(scheme))) {
        String stem = scheme.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        KeyPair keys = SampleKeys.of(scheme);
        create(FrozenSample.DIRECTORY.resolve(stem + ".key"), KeyFiles.toPem(keys.getPrivate()));
        create(FrozenSample.DIRECTORY.resolve(stem + ".key.pub"), KeyFiles.toPem(keys.getPublic()));
      }
    }
  }

  private void writeMissingFiles() throws Exception {
    for (FrozenSample sample : FrozenSample.all()) {
      for (var file : filesOf(sample).entrySet()) {
        if (Files.notExists(file.getKey())) {
          create(file.getKey(), file.getValue().call());
        }
      }
    }
  }

  /** Returns the files that a sample must have beside its private key, and how each is made. */
  private Map<Path, Callable<byte[]>> filesOf(FrozenSample sample) {
    Map<Path, Callable<byte[]>> files = new LinkedHashMap<>();
    files.put(sample.path(".key.pub"), () -> KeyFiles.toPem(sample.key().publicKey()));
    if (sample.engine(Registry.SIGNATURE).isPresent()) {
      files.put(sample.path(".sig"), () -> firstSignature(sample, newStore()));
    }
    if (sample.isStateful()) {
      files.put(sample.counter(), () -> counterAfterFirstSignature(sample));
    }
    if (sample.engine(Registry.KEM).isPresent()) {
      files.put(sample.path(".kem"), () -> encapsulationAndSecret(sample));
    }
    if (sample.encryptsFiles()) {
      files.put(sample.path(".enc"), () -> encryptedFile(sample));
    } else if (sample.engine(SchemeService.CIPHERS).isPresent()) {
      files.put(sample.path(".enc"), () -> ciphertext(sample));
    }
    if (XWingKeys.isOne(sample.key())) {
      files.put(sample.path(".age"), () -> ageFile(sample, AgeFiles.Form.BINARY));
      files.put(sample.path(".age.txt"), () -> ageFile(sample, AgeFiles.Form.ARMORED));
      files.put(sample.path(".identity"), () -> AgeKeys.toIdentity(sample.key()));
      files.put(
          sample.path(".recipient"),
          () -> (AgeKeys.toRecipient(sample.publicKey()) + "\n").getBytes(US_ASCII));
    }
    return files;
  }

  private static byte[] firstSignature(FrozenSample sample, Path store) throws Exception {
    PrivateKey key = sample.key();
    if (key instanceof StatefulKey stateful) {
      StatefulKey unused = stateful.using(Counters.in(StateStore.inDirectory(store)));
      unused.adopt(0);
      key = unused;
    }
    Signature engine = Registry.getSignature(sample.engine(Registry.SIGNATURE).orElseThrow());
    engine.initSign(key);
    return engine.sign(FrozenSample.MESSAGE);
  }

  private byte[] counterAfterFirstSignature(FrozenSample sample) throws Exception {
    Path store = newStore();
    firstSignature(sample, store);
    return Files.readAllBytes(store.resolve(sample.counter().getFileName()));
  }

  private static byte[] encapsulationAndSecret(FrozenSample sample) throws Exception {
    KEM kem = Registry.getKEM(sample.engine(Registry.KEM).orElseThrow());
    KEM.Encapsulated sent = kem.newEncapsulator(sample.publicKey()).encapsulate();
    return Bytes.concat(sent.encapsulation(), sent.secret());
  }

  private static byte[] encryptedFile(FrozenSample sample) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (InputStream message = Files.newInputStream(FrozenSample.MESSAGE)) {
      EncryptedFiles.encrypt(sample.publicKey(), message, file);
    }
    return file.toByteArray();
  }

  private static byte[] ageFile(FrozenSample sample, AgeFiles.Form form) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (InputStream message = Files.newInputStream(FrozenSample.MESSAGE)) {
      AgeFiles.encrypt(List.of(sample.publicKey()), form, message, file);
    }
    return file.toByteArray();
  }

  private static byte[] ciphertext(FrozenSample sample) throws Exception {
    Cipher cipher = Registry.getCipher(sample.engine(SchemeService.CIPHERS).orElseThrow());
    cipher.initEncrypt(sample.publicKey());
    return cipher.doFinal(Files.readAllBytes(FrozenSample.MESSAGE));
  }

  private Path newStore() throws Exception {
    return Files.createTempDirectory(scratch, "state");
  }

  private static void create(Path file, byte[] content) throws Exception {
    Files.write(file, content, StandardOpenOption.CREATE_NEW);
    System.out.println("Wrote " + file);
  }
}
