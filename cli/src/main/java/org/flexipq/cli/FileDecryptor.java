package org.flexipq.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.internal.AgeInput;
import org.flexipq.age.internal.Decryptor;
import org.flexipq.age.internal.RecipientTypes;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.api.internal.Refusals;

/** Decrypts FlexiPQ's format or age's, as a file's start decides, with whichever key fits. */
final class FileDecryptor {
  private final List<PrivateKey> keys = new ArrayList<>();

  /** Refuses a key that could open no file at all. */
  FileDecryptor(Keyring keyring) throws Failure {
    for (Keyring.Entry entry : keyring.entries()) {
      if (!(entry.key() instanceof PrivateKey key)) {
        throw entry.file().needsPrivateKey();
      }
      if (!Decryptor.takes(key) && Registry.getNames(Registry.KEM, key.getAlgorithm()).isEmpty()) {
        throw new Failure(
            "%s is a key of %s, which cannot encrypt files or decrypt them"
                .formatted(entry.file().path(), key.getAlgorithm()));
      }
      keys.add(key);
    }
  }

  /** Writes each chunk to {@code out} once it is authenticated. */
  void decrypt(InputStream in, OutputStream out) throws IOException, InvalidKeyException {
    byte[] start = in.readNBytes(AgeInput.START_SIZE);
    InputStream whole = new ByteArrayInputStream(start);
    if (start.length == AgeInput.START_SIZE) {
      whole = new SequenceInputStream(whole, in);
    }
    Optional<FileHeader> header = FileHeader.parse(start);
    try (InputStream plain = header.isPresent() ? openOwn(header.get(), whole) : openAge(whole)) {
      plain.transferTo(out);
    }
  }

  private InputStream openOwn(FileHeader header, InputStream in)
      throws IOException, InvalidKeyException {
    for (PrivateKey key : keys) {
      if (key instanceof FlexiKey own && header.isFor(own)) {
        return EncryptedFiles.decrypt(key, in);
      }
    }
    throw header.refusal();
  }

  private InputStream openAge(InputStream in) throws IOException, InvalidKeyException {
    List<PrivateKey> identities = keys.stream().filter(Decryptor::takes).toList();
    if (!identities.isEmpty()) {
      return AgeFiles.decrypt(identities, in);
    }
    throw Refusals.because(
        "it is an age file, for " + RecipientTypes.describe(AgeInput.read(in).recipientTypes()));
  }
}
