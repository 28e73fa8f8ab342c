package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Security;
import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Registry;
import org.flexipq.jca.FlexiPQProvider;

/** Adds a hash function, and uses it through both APIs. */
public final class AddAnAlgorithm {
  private AddAnAlgorithm() {}

  // quote
  /** SHA-256, applied twice. */
  public static final class DoubleSha256 extends MessageDigest {
    private final MessageDigest sha256;

    public DoubleSha256() throws NoSuchAlgorithmException {
      sha256 = Registry.getMessageDigest("SHA-256");
    }

    @Override
    public int getDigestLength() {
      return 32;
    }

    @Override
    public void update(byte[] input, int offset, int length) {
      sha256.update(input, offset, length);
    }

    @Override
    public byte[] digest() {
      return sha256.digest(sha256.digest());
    }

    @Override
    public void reset() {
      sha256.reset();
    }
  }

  // end quote

  /** Prints whether the two APIs agree. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] message = "block 1".getBytes(UTF_8);
    Security.addProvider(new FlexiPQProvider());

    // quote
    Registry.add(Registry.MESSAGE_DIGEST, DoubleSha256.class, "SHA-256d");

    byte[] ours = Registry.getMessageDigest("SHA-256d").digest(message);
    byte[] jca = java.security.MessageDigest.getInstance("SHA-256d").digest(message);
    // end quote

    System.out.println("valid: " + Arrays.equals(ours, jca));
  }
}
