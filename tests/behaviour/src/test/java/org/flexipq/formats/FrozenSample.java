package org.flexipq.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.flexipq.api.EngineType;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.contracts.SchemeService;

/**
 * A frozen private key, and the files that FlexiPQ made with it. They are also the seeds of the
 * fuzz tests. A sample has those of these files that its scheme can make:
 *
 * <pre>
 * STEM.key, STEM.key.pub   the key pair
 * STEM.sig                 a signature of the file "message"; a stateful key's first
 * state/FINGERPRINT.state  a stateful key's counter after that signature
 * STEM.kem                 an encapsulation, followed by its secret
 * STEM.enc                 the message as an encrypted file or, without a KEM, as a ciphertext
 * STEM.age, STEM.age.txt   the message as an age file, binary and armored
 * STEM.identity, STEM.recipient   the key pair as age's strings
 * </pre>
 */
public record FrozenSample(String stem, FlexiPrivateKey key) {
  /** The directory of all frozen files. */
  public static final Path DIRECTORY = Path.of("src/test/resources/frozen");

  /** The file that is signed and encrypted. Its text is also the password of encrypted keys. */
  public static final Path MESSAGE = DIRECTORY.resolve("message");

  /** What to do about a missing sample. */
  static final String REMEDY =
      "write what is missing with: mvn test -pl tests/behaviour -am -Dtest=FrozenSamplesTest"
          + " -Dflexipq.freeze=true -Dsurefire.failIfNoSpecifiedTests=false";

  /** Returns the sample whose private key is in {@code STEM.key}. */
  public static FrozenSample named(String stem) throws IOException, GeneralSecurityException {
    return new FrozenSample(
        stem, (FlexiPrivateKey) KeyFiles.read(DIRECTORY.resolve(stem + ".key")));
  }

  /** Returns a sample for each private key that has no password, in the order of their names. */
  static List<FrozenSample> all() throws IOException, GeneralSecurityException {
    List<FrozenSample> samples = new ArrayList<>();
    try (Stream<Path> files = Files.list(DIRECTORY)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        if (name.endsWith(".key") && !KeyFiles.isEncrypted(Files.readAllBytes(file))) {
          samples.add(named(name.substring(0, name.length() - ".key".length())));
        }
      }
    }
    return samples;
  }

  /** Returns the samples of all schemes with one of these types, and fails if one has none. */
  public static List<FrozenSample> having(List<EngineType<?>> types)
      throws IOException, GeneralSecurityException {
    List<FrozenSample> samples =
        all().stream().filter(sample -> sample.engine(types).isPresent()).toList();

    assertThat(
            SchemeService.mainOfEach(types).stream()
                .map(SchemeService::scheme)
                .filter(scheme -> samples.stream().noneMatch(sample -> sample.isOf(scheme))))
        .as("schemes with no frozen sample, and so no fuzz seed; %s", REMEDY)
        .isEmpty();
    return samples;
  }

  /** Returns the samples of all schemes with this type, and fails if one has none. */
  public static List<FrozenSample> having(EngineType<?> type)
      throws IOException, GeneralSecurityException {
    return having(List.of(type));
  }

  /** Returns the samples that have an encrypted file. */
  public static List<FrozenSample> havingEncryptedFiles()
      throws IOException, GeneralSecurityException {
    return having(Registry.KEM).stream().filter(FrozenSample::encryptsFiles).toList();
  }

  /** Returns the name of the scheme's main engine that has one of these types. */
  public Optional<String> engine(List<EngineType<?>> types) {
    return SchemeService.mainOf(SchemeService.schemeNamed(key.getAlgorithm()), types)
        .map(SchemeService::name);
  }

  /** Returns the name of the scheme's main engine of this type. */
  public Optional<String> engine(EngineType<?> type) {
    return engine(List.of(type));
  }

  /** Reads the public key from its own file, since a single-use private key does not hold it. */
  public FlexiPublicKey publicKey() throws IOException, GeneralSecurityException {
    return (FlexiPublicKey) KeyFiles.read(path(".key.pub"));
  }

  /** Returns the bytes of the file with this ending. */
  public byte[] read(String ending) throws IOException {
    assertThat(path(ending)).as(REMEDY).exists();
    return Files.readAllBytes(path(ending));
  }

  Path path(String ending) {
    return DIRECTORY.resolve(stem + ending);
  }

  Path counter() {
    return DIRECTORY.resolve("state").resolve(key.fingerprint() + ".state");
  }

  boolean isOf(Scheme scheme) {
    return key.getAlgorithm().equals(scheme.name());
  }

  boolean isStateful() {
    return key instanceof StatefulKey;
  }

  boolean encryptsFiles() {
    return engine(Registry.KEM).isPresent() && !(key instanceof SingleUseKey);
  }

  @Override
  public String toString() {
    return stem;
  }
}
