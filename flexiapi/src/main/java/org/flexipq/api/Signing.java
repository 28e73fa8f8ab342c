package org.flexipq.api;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SignatureException;
import java.util.Optional;
import org.flexipq.api.internal.JournaledKey;
import org.jspecify.annotations.Nullable;

/**
 * One message on its way to being signed. A stateful key's signature takes these steps in order:
 * reserve the index, sign, write the journal's entry durably, and only then release the signature.
 */
final class Signing {
  /** A message is held back up to here, so that a short one spends no index early. */
  private static final int HELD_BACK = 1 << 16;

  /** What the journal needs of a message. */
  private record Entry(JournaledKey key, BackgroundSha256 hash) {}

  private final Signature.Signer signer;
  private final @Nullable MessageDigest preHash;
  private final @Nullable Entry entry;
  private final MessageBuffer heldBack = new MessageBuffer();
  private Signature.@Nullable Pass<byte[]> pass;

  Signing(Signature.Signer signer, @Nullable MessageDigest preHash) throws SignatureException {
    this.signer = signer;
    this.preHash = preHash;
    entry =
        signer instanceof JournaledKey.Holder stateful && stateful.key().keepsJournal()
            ? new Entry(stateful.key(), new BackgroundSha256())
            : null;
  }

  void update(byte[] input, int offset, int length) throws SignatureException {
    if (preHash != null) {
      preHash.update(input, offset, length);
    } else if (pass != null || heldBack.size() + length > HELD_BACK) {
      pass().update(input, offset, length);
    } else {
      heldBack.add(input, offset, length);
    }
    // This comes last: input that the scheme has refused is no part of the message.
    if (entry != null) {
      entry.hash.update(input, offset, length);
    }
  }

  /**
   * Returns the signature.
   *
   * @param file the message's file, for the journal
   */
  byte[] finish(Optional<String> file) throws SignatureException {
    if (preHash != null) {
      byte[] digest = preHash.digest();
      pass().update(digest, 0, digest.length);
    }
    byte[] signature = pass().finish();
    if (entry != null) {
      entry.key.writeEntry(signature, entry.hash.digest(), file);
    }
    return signature;
  }

  /** Ends the message with a file that the signer reads twice. No such signer is stateful. */
  byte[] finishReadingTwice(Path file, Progress progress) throws SignatureException, IOException {
    return ((TwoReadings) pass()).finish(file, progress);
  }

  /** Wipes any secret, whether or not the message has been signed. */
  void discard() {
    if (pass != null) {
      pass.discard();
    }
  }

  private Signature.Pass<byte[]> pass() throws SignatureException {
    if (pass == null) {
      pass = signer.begin();
      heldBack.drainTo(pass);
    }
    return pass;
  }
}
