package org.flexipq.cli;

import java.security.PublicKey;
import java.util.stream.IntStream;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.internal.VariableSignatureSize;

/**
 * Says why a signature is bad. One of the wrong size is more likely in another tool's form, or cut
 * short, than forged.
 */
final class BadSignature {
  /**
   * Hex with spaces in UTF-16 takes six times a signature's size. The rest allows for line breaks.
   */
  private static final int LONGEST_OTHER_FORM = 8;

  private BadSignature() {}

  /** Returns how much of a file to read, so that its size can be told if it is wrong. */
  static int mostToRead(int signatureSize) {
    return LONGEST_OTHER_FORM * signatureSize;
  }

  /**
   * Returns the end of a sentence that starts with the signature's file.
   *
   * @param size the most bytes in a signature of this key
   */
  static String reason(PublicKey key, byte[] signature, int size) {
    String notItsSignature =
        "is not this key's signature of this file" + SignatureOptions.otherCauses(key);
    if (signature.length == size) {
      return notItsSignature;
    }
    boolean varies =
        key instanceof FlexiKey own
            && own.parameterSet() instanceof VariableSignatureSize set
            && set.hasVariableSignatureSize();
    String has = (signature.length == mostToRead(size) ? "at least " : "") + signature.length;
    String sizes =
        "has "
            + has
            + " bytes, and a signature of this key has "
            + (varies ? "at most " : "")
            + size;
    String advice =
        isText(signature) ? ". It is text: if that is Base64 or hex, decode it first" : "";
    return (varies && signature.length < size ? notItsSignature + ". It " : "") + sizes + advice;
  }

  private static boolean isText(byte[] bytes) {
    return bytes.length > 0
        && IntStream.range(0, bytes.length)
            .allMatch(i -> bytes[i] >= ' ' || Character.isWhitespace(bytes[i]));
  }
}
