package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.internal.ForeignFormat;
import org.flexipq.api.state.IndexRange;

/**
 * Reads the {@code .prv} files of Cisco's hash-sigs and of wolfSSL:
 *
 * <pre>
 * index (8 bytes) || 8 places for levels, from the top || SEED (n bytes) || I
 * </pre>
 *
 * <p>A place is one byte, 16 * lmsType + otsType. In the branch shake-support of hash-sigs it is
 * two bytes, lmsType - 4 and otsType. Unused places are 0xff, and so is all of an exhausted file.
 *
 * <p>The file has no checksum and no root, so it is read only together with its public key. That is
 * in a file beside it or, as wolfBoot keeps it, at the end of the same file.
 */
final class HashSigsPrivateKey implements ForeignFormat {
  private static final int PLACES_AT = Long.BYTES;
  private static final byte UNUSED = (byte) 0xff;

  /** What the branch subtracts from each lmsType. */
  private static final int BRANCH_OFFSET = 4;

  /** The least place of one byte: lmsType 5 and otsType 1. One of two bytes starts with less. */
  private static final int LEAST_SHORT_PLACE = 0x51;

  /** Until June 2019, a master secret of 32 bytes stood in the place of SEED and I. */
  private static final int OLD_SIZE = PLACES_AT + HssParameters.MOST_LEVELS + 32;

  /** wolfBoot's file has 64 private bytes and 60 public ones. No layout is longer. */
  private static final int LARGEST_SIZE = 64 + 60;

  private HashSigsPrivateKey() {}

  static ForeignFormat format() {
    return new HashSigsPrivateKey();
  }

  @Override
  public boolean recognises(byte[] content) {
    return OLD_SIZE <= content.length
        && content.length <= LARGEST_SIZE
        && (isExhausted(content) || levels(content).isPresent());
  }

  @Override
  public PrivateKey decode(byte[] content, PublicKeyFile beside) throws InvalidKeySpecException {
    if (isExhausted(content)) {
      throw new InvalidKeySpecException(
          "it is an exhausted key of hash-sigs, which has erased its secrets");
    }
    if (content.length == OLD_SIZE) {
      throw new InvalidKeySpecException(
          "it has the 48 bytes that hash-sigs wrote before June 2019, and that layout is not supported");
    }
    HssParameters set = new HssParameters(levels(content).orElseThrow());
    if (set.mixesFamilies()) {
      // A wrong guess would make an upper leaf sign another tree than it has already.
      throw new InvalidKeySpecException(
          "it mixes hash families, and how its program then derives lower trees is not known");
    }
    Fields in = new Fields(ByteBuffer.wrap(content));
    long capacity = HssForest.shapeOf(set).capacity();
    IndexRange range = new IndexRange(in.longNumber("index", 0, capacity), capacity);
    in.skip((long) HssParameters.MOST_LEVELS * placeSize(content));
    // Taking I first leaves nothing to wipe if the file is cut short.
    int seedAt = in.position();
    in.skip(set.top().n());
    byte[] identifier = in.bytes(LmsParameters.IDENTIFIER_SIZE);
    HssPublicKey publicKey =
        publicKey(
            in.hasMore()
                ? Arrays.copyOfRange(content, in.position(), content.length)
                : beside.read());
    HssForest forest =
        new HssForest(set, identifier, Arrays.copyOfRange(content, seedAt, seedAt + set.top().n()));
    try {
      return ImportedKeys.withPublicKey(forest, range, publicKey);
    } catch (InvalidKeySpecException e) {
      forest.wipe();
      throw e;
    }
  }

  private static HssPublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    try {
      return HssPublicKey.decode(raw);
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeySpecException(
          "its public key is not a raw HSS key: " + e.getMessage(), e);
    }
  }

  /** Tells whether the index and the first places are all ones. */
  private static boolean isExhausted(byte[] content) {
    return isUnused(content, 0, PLACES_AT + HssParameters.MOST_LEVELS);
  }

  /** Returns the levels, if the places hold valid ones and then nothing but unused places. */
  private static Optional<List<LmsParameters>> levels(byte[] content) {
    int size = placeSize(content);
    int end = PLACES_AT + HssParameters.MOST_LEVELS * size;
    List<LmsParameters> levels = new ArrayList<>();
    try {
      for (int at = PLACES_AT; !isUnused(content, at, end); at += size) {
        int first = Byte.toUnsignedInt(content[at]);
        levels.add(
            size == 1
                ? LmsParameters.ofTypes(first / 16, first % 16)
                : LmsParameters.ofTypes(first + BRANCH_OFFSET, content[at + 1]));
      }
    } catch (InvalidKeySpecException unknownType) {
      return Optional.empty();
    }
    return levels.isEmpty() ? Optional.empty() : Optional.of(levels);
  }

  private static int placeSize(byte[] content) {
    return Byte.toUnsignedInt(content[PLACES_AT]) < LEAST_SHORT_PLACE ? 2 : 1;
  }

  private static boolean isUnused(byte[] content, int from, int to) {
    for (int at = from; at < to; at++) {
      if (content[at] != UNUSED) {
        return false;
      }
    }
    return true;
  }
}
