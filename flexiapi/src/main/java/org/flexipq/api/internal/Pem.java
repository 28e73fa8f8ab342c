package org.flexipq.api.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One block of a PEM file (RFC 7468). It points into the file, so that no secret is copied. */
public final class Pem {
  public static final String PRIVATE_KEY = "PRIVATE KEY";
  public static final String ENCRYPTED_KEY = "ENCRYPTED PRIVATE KEY";
  public static final String PUBLIC_KEY = "PUBLIC KEY";
  public static final String CERTIFICATE_REQUEST = "CERTIFICATE REQUEST";

  private static final List<String> CERTIFICATE_LABELS =
      List.of("CERTIFICATE", "X509 CERTIFICATE", "TRUSTED CERTIFICATE", "PKCS7");

  private static final Pattern BOUNDARY =
      Pattern.compile("-----(BEGIN|END) ([A-Z0-9 ]{1,64})-----", Pattern.CASE_INSENSITIVE);

  private final byte[] file;
  private final String label;
  private final int start;
  private final int end;

  private Pem(byte[] file, String label, int start, int end) {
    this.file = file;
    this.label = label;
    this.start = start;
    this.end = end;
  }

  /** Returns the one key in a file, among any text and other blocks; empty if it is not PEM. */
  public static Optional<Pem> findKey(byte[] file) throws InvalidKeySpecException {
    List<Pem> blocks = findAll(file);
    List<Pem> keys =
        blocks.stream()
            .filter(block -> List.of(PRIVATE_KEY, ENCRYPTED_KEY, PUBLIC_KEY).contains(block.label))
            .toList();
    if (keys.isEmpty() && !blocks.isEmpty()) {
      throw new InvalidKeySpecException(
          "it holds a PEM " + blocks.get(0).label + ", not a " + PRIVATE_KEY + " or " + PUBLIC_KEY);
    }
    if (keys.size() > 1) {
      throw new InvalidKeySpecException("it holds " + keys.size() + " keys; keep one in a file");
    }
    return keys.stream().findFirst();
  }

  /** Tells whether a file has the start or the end of a block, even if that block is damaged. */
  public static boolean recognises(byte[] file) {
    try {
      return !findAll(file).isEmpty();
    } catch (InvalidKeySpecException damaged) {
      return true;
    }
  }

  /** Tells whether a file has a key of any kind, even of one that {@link #findKey} refuses. */
  public static boolean hasKey(byte[] file) throws InvalidKeySpecException {
    return findAll(file).stream().anyMatch(block -> block.label.endsWith(" KEY"));
  }

  /** Returns the blocks that hold a certificate or a bundle of them, in the file's order. */
  public static List<Pem> findCertificates(byte[] file) throws InvalidKeySpecException {
    return findAll(file).stream()
        .filter(block -> CERTIFICATE_LABELS.contains(block.label))
        .toList();
  }

  public static byte[] encode(String label, byte[] der) {
    return surround(begin(label), der, Bytes.concat(end(label), new byte[] {'\n'}));
  }

  /**
   * Decodes the Base64 text. Its line breaks may be written as {@code \n} or {@code \r\n}, as an
   * environment variable or a JSON string holds them: Base64 has no backslash of its own.
   */
  public byte[] decode() throws InvalidKeySpecException {
    byte[] text = Arrays.copyOfRange(file, start, end);
    for (int i = 1; i < text.length; i++) {
      if (text[i - 1] == '\\' && (text[i] == 'n' || text[i] == 'r')) {
        text[i] = ' '; // The decoder skips this, as it does the backslash.
      }
    }
    try {
      return Base64.getMimeDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeySpecException("its Base64 text is damaged", e);
    } finally {
      Secret.wipe(text);
    }
  }

  /** Returns the whole file, with another block in this one's place. */
  public byte[] replace(String otherLabel, byte[] der) {
    int before = start - begin(label).length;
    int after = end + end(label).length;
    return surround(
        Bytes.concat(Arrays.copyOf(file, before), begin(otherLabel)),
        der,
        Bytes.concat(end(otherLabel), Arrays.copyOfRange(file, after, file.length)));
  }

  private static byte[] begin(String label) {
    return ("-----BEGIN " + label + "-----").getBytes(US_ASCII);
  }

  private static byte[] end(String label) {
    return ("-----END " + label + "-----").getBytes(US_ASCII);
  }

  private static byte[] surround(byte[] before, byte[] der, byte[] after) {
    byte[] newline = {'\n'};
    byte[] body = Base64.getMimeEncoder(64, newline).encode(der);
    byte[] all = Bytes.concat(before, newline, body, newline, after);
    Secret.wipe(body);
    return all;
  }

  private static List<Pem> findAll(byte[] file) throws InvalidKeySpecException {
    CharBuffer text = ISO_8859_1.decode(ByteBuffer.wrap(file));
    try {
      List<Pem> blocks = new ArrayList<>();
      Matcher line = BOUNDARY.matcher(text);
      while (line.find()) {
        String label = line.group(2).toUpperCase(Locale.ROOT);
        int start = line.end();
        if (!line.group(1).equalsIgnoreCase("BEGIN")) {
          throw new InvalidKeySpecException("its BEGIN " + label + " line is missing or damaged");
        }
        if (!line.find() || !line.group().equalsIgnoreCase("-----END " + label + "-----")) {
          throw new InvalidKeySpecException("it is cut short: no END " + label + " line follows");
        }
        blocks.add(new Pem(file, label, start, line.start()));
      }
      return blocks;
    } finally {
      Arrays.fill(text.array(), '\0');
    }
  }
}
