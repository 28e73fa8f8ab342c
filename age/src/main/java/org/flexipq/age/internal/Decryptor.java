package org.flexipq.age.internal;

import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.OpeningStream;
import org.flexipq.api.internal.Refusals;

/** Opens files with a list of identities. */
public final class Decryptor {
  private final List<Identity> identities = new ArrayList<>();

  /** Checks all keys, so that nothing is read if one is unfit. */
  public Decryptor(List<? extends PrivateKey> keys) throws InvalidKeyException {
    if (keys.isEmpty()) {
      throw new InvalidKeyException("there is no identity to decrypt with");
    }
    for (PrivateKey key : keys) {
      identities.add(X25519Identity.isOne(key) ? new X25519Identity(key) : Hybrid.identity(key));
    }
  }

  /** Tells whether a private key is of an algorithm that opens age files. */
  public static boolean takes(Key key) {
    return XWingKeys.isOne(key) || X25519Identity.isOne(key);
  }

  /** Checks the header, and returns the stream of plaintext. */
  public InputStream open(InputStream in) throws IOException, InvalidKeyException {
    AgeInput file = AgeInput.read(in);
    try (FileKey fileKey = unwrap(file.header().stanzas())) {
      byte[] nonce = file.payload().readNBytes(PayloadChunks.NONCE_SIZE);
      if (!file.header().isAuthentic(fileKey) || nonce.length < PayloadChunks.NONCE_SIZE) {
        throw Refusals.damagedOrWrongKey();
      }
      return new OpeningStream(new PayloadChunks(fileKey, nonce), file.payload());
    }
  }

  /** A stanza does not name its recipient, so each identity tries each stanza of its type. */
  private FileKey unwrap(List<Stanza> stanzas) throws BadCiphertextException, InvalidKeyException {
    for (Identity identity : identities) {
      for (Stanza stanza : stanzas) {
        Optional<FileKey> fileKey =
            stanza.type().equals(identity.type()) ? identity.unwrap(stanza) : Optional.empty();
        if (fileKey.isPresent()) {
          return fileKey.get();
        }
      }
    }
    throw noMatch(stanzas, identities);
  }

  /** The stanzas' types are public, so a refusal may name those that no identity could try. */
  private static BadCiphertextException noMatch(List<Stanza> stanzas, List<Identity> identities) {
    if (stanzas.stream().anyMatch(RecipientTypes::looksDamaged)) {
      return Refusals.damagedOrWrongKey();
    }
    List<String> types = stanzas.stream().map(Stanza::type).distinct().toList();
    List<String> tried = identities.stream().map(Identity::type).filter(types::contains).toList();
    List<String> unsupported = types.stream().filter(RecipientTypes::isUnsupported).toList();
    if (tried.isEmpty()) {
      return Refusals.because(
          "the data was encrypted for "
              + RecipientTypes.describe(types)
              + (unsupported.isEmpty() ? "" : ": open it with age"));
    }
    return unsupported.isEmpty()
        ? Refusals.damagedOrWrongKey()
        : Refusals.because(
            "the data is damaged, or was not encrypted for this key. It is also for "
                + RecipientTypes.describe(unsupported));
  }
}
