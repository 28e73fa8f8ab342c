package org.flexipq.api;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/** One block of a PEM file (RFC 7468). It points into the file, so that no secret is copied. */
final class Pem {
  private static final Pattern BOUNDARY =
      Pattern.compile("-----(BEGIN|END) ([A-Z0-9 ]{1,64})-----", Pattern.CASE_INSENSITIVE);

  private final String label;
  private final ByteBuffer body;

  private Pem(String label, ByteBuffer body) {
    this.label = label;
    this.body = body;
  }

  /** Returns the blocks of a file; none if it is not PEM. */
  static List<Pem> findAll(byte[] file) throws InvalidKeySpecException {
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
        blocks.add(new Pem(label, ByteBuffer.wrap(file, start, line.start() - start)));
      }
      return blocks;
    } finally {
      Arrays.fill(text.array(), '\0');
    }
  }

  static byte[] encode(String label, byte[] der) {
    byte[] body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encode(der);
    byte[] begin = ("-----BEGIN " + label + "-----\n").getBytes(US_ASCII);
    byte[] end = ("\n-----END " + label + "-----\n").getBytes(US_ASCII);
    byte[] pem = Bytes.concat(begin, body, end);
    Secret.wipe(body);
    return pem;
  }

  /** Returns the label, in upper case. */
  String label() {
    return label;
  }

  byte[] decode() throws InvalidKeySpecException {
    byte[] text = new byte[body.remaining()];
    body.duplicate().get(text);
    try {
      return Base64.getMimeDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeySpecException("its Base64 text is damaged", e);
    } finally {
      Secret.wipe(text);
    }
  }
}
