package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.MessageDigest;
import java.util.List;
import org.flexipq.api.internal.Bytes;

/**
 * The text that a file starts with. Each line ends in one line feed.
 *
 * <pre>
 * age-encryption.org/v1
 * -&gt; TYPE ARGUMENT ...      a stanza for each recipient
 * BODY
 * --- MAC
 * </pre>
 */
public final class Header {
  /** The one version of the format. */
  public static final int VERSION = 1;

  static final String FORMAT_NAME = "age-encryption.org/";
  static final String VERSION_LINE = FORMAT_NAME + "v" + VERSION;
  static final String MAC_MARK = "---";

  private final List<Stanza> stanzas;
  private final byte[] covered;
  private final byte[] mac;

  /** {@code covered} is what the MAC covers: the header's bytes up to and including "---". */
  Header(List<Stanza> stanzas, byte[] covered, byte[] mac) {
    this.stanzas = stanzas;
    this.covered = covered;
    this.mac = mac;
  }

  static Header of(List<Stanza> stanzas, FileKey fileKey) {
    StringBuilder text = new StringBuilder(VERSION_LINE + "\n");
    stanzas.forEach(stanza -> text.append(stanza.encode()));
    byte[] covered = text.append(MAC_MARK).toString().getBytes(US_ASCII);
    return new Header(stanzas, covered, fileKey.headerMac(covered));
  }

  List<Stanza> stanzas() {
    return stanzas;
  }

  boolean isAuthentic(FileKey fileKey) {
    return MessageDigest.isEqual(fileKey.headerMac(covered), mac);
  }

  byte[] encode() {
    return Bytes.concat(covered, (" " + UnpaddedBase64.encode(mac) + "\n").getBytes(US_ASCII));
  }
}
