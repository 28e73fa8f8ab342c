package org.flexipq.age.internal;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.SealingStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.HiddenConstructors;

/** Starts files for a list of recipients. */
public final class Encryptor {
  private final List<Hybrid.Recipient> recipients = new ArrayList<>();
  private final SecureRandom random;

  /** Checks all keys, so that nothing is written if one is unfit. */
  public Encryptor(List<? extends PublicKey> keys, SecureRandom random) throws InvalidKeyException {
    if (keys.isEmpty() || keys.size() > HeaderParser.MOST_STANZAS) {
      throw new InvalidKeyException(
          "age opens files for 1 to %s recipients, and there are %s"
              .formatted(HeaderParser.MOST_STANZAS, keys.size()));
    }
    for (PublicKey key : keys) {
      recipients.add(Hybrid.recipient(key, random));
    }
    this.random = random;
  }

  public SealingStream binary(OutputStream out) throws IOException {
    return start(out, out);
  }

  public SealingStream armored(OutputStream out) throws IOException {
    ArmorWriter armor = new ArmorWriter(out);
    return start(armor, armor::finish);
  }

  private SealingStream start(OutputStream out, Flushable ending) throws IOException {
    try (FileKey fileKey = FileKey.generate(random)) {
      List<Stanza> stanzas = recipients.stream().map(each -> each.wrap(fileKey)).toList();
      byte[] nonce = new byte[PayloadChunks.NONCE_SIZE];
      random.nextBytes(nonce);
      out.write(Bytes.concat(Header.of(stanzas, fileKey).encode(), nonce));
      return HiddenConstructors.get().sealingStream(new PayloadChunks(fileKey, nonce), out, ending);
    }
  }
}
