package org.flexipq.hashsig.lms;

import static org.flexipq.hashsig.lms.HssParameters.MOST_LEVELS;
import static org.flexipq.hashsig.lms.LmsParameters.IDENTIFIER_SIZE;

import java.nio.ByteBuffer;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.ForeignFormat;
import org.flexipq.api.internal.Warnings;
import org.flexipq.api.state.IndexRange;

/**
 * Reads the {@code .prv} files of Cisco's hash-sigs and of wolfSSL:
 *
 * <pre>
 * index (8 bytes) || 8 slots for levels, from the top || SEED (n bytes) || I
 * </pre>
 *
 * <p>A slot is one byte, (16 * lmsType + otsType) mod 256, which does not tell every family from
 * the others. In the branch shake-support of hash-sigs, a slot is two bytes: lmsType - 4, and
 * otsType. Unused slots are 0xff. When hash-sigs exhausts a key, it fills the file with 0xff.
 *
 * <p>The file has no checksum and no root, so it is read only together with its public key. That is
 * in a file beside it or, as wolfBoot keeps it, at the end of the same file.
 */
final class HashSigsPrivateKey implements ForeignFormat {
  private static final int SLOTS_AT = Long.BYTES;
  private static final byte UNUSED = (byte) 0xff;

  /** Until June 2019, a master secret of 32 bytes stood in the place of SEED and I. */
  private static final int OLD_SIZE = SLOTS_AT + MOST_LEVELS + 32;

  /** One way to read a file: with slots of this many bytes, and a top level of this family. */
  private record Layout(int slotSize, HashFamily family) {
    int seedAt() {
      return SLOTS_AT + MOST_LEVELS * slotSize;
    }

    int size() {
      return seedAt() + family.n() + IDENTIFIER_SIZE;
    }

    int sizeWithPublicKey() {
      return size() + Integer.BYTES + LmsParameters.publicKeySize(family);
    }

    /** Returns the set, if the slots hold valid levels and then nothing but unused ones. */
    Optional<HssParameters> set(byte[] content) {
      List<LmsParameters> levels = new ArrayList<>();
      for (int at = SLOTS_AT; !isUnused(content, at, seedAt()); at += slotSize) {
        Optional<LmsParameters> level = level(Bytes.slice(content, at, slotSize));
        if (level.isEmpty()) {
          return Optional.empty();
        }
        levels.add(level.get());
      }
      boolean fits = !levels.isEmpty() && levels.get(0).family() == family;
      return fits ? Optional.of(new HssParameters(levels)) : Optional.empty();
    }

    private Optional<LmsParameters> level(byte[] slot) {
      return LmsParameters.all().stream()
          .filter(level -> slotSize == 2 || level.family() == family)
          .filter(level -> Arrays.equals(slotOf(level), slot))
          .findFirst();
    }

    private byte[] slotOf(LmsParameters level) {
      return slotSize == 1
          ? new byte[] {(byte) (16 * level.lmsType() + level.otsType())}
          : new byte[] {(byte) (level.lmsType() - 4), (byte) level.otsType()};
    }
  }

  private HashSigsPrivateKey() {}

  static ForeignFormat format() {
    return new HashSigsPrivateKey();
  }

  @Override
  public boolean recognises(byte[] content) {
    return isErased(content)
        || isOld(content)
        || !layoutsOf(content).isEmpty()
        || hasUnknownLevel(content);
  }

  @Override
  public PrivateKey decode(byte[] content, PublicKeyFile beside) throws InvalidKeySpecException {
    if (isErased(content)) {
      throw new InvalidKeySpecException(
          "it is an exhausted key of hash-sigs, which has erased its secrets");
    }
    if (isOld(content)) {
      throw new InvalidKeySpecException(
          "it has the layout of 48 bytes that hash-sigs wrote before June 2019, which is not supported");
    }
    List<Layout> layouts = layoutsOf(content);
    if (layouts.isEmpty()) {
      throw new InvalidKeySpecException(
          "it looks like a key of hash-sigs or wolfSSL, but the types of its levels are not known");
    }
    int size = layouts.get(0).size();
    HssPublicKey publicKey =
        publicKey(
            size < content.length
                ? Arrays.copyOfRange(content, size, content.length)
                : beside.read());
    // If no layout has the public key's family, any one leads to the message that they differ.
    HashFamily family = publicKey.parameterSet().top().family();
    Layout layout =
        layouts.stream().filter(each -> each.family == family).findFirst().orElse(layouts.get(0));
    return key(content, layout, publicKey);
  }

  private static HssPrivateKey key(byte[] content, Layout layout, HssPublicKey publicKey)
      throws InvalidKeySpecException {
    HssParameters set = layout.set(content).orElseThrow();
    if (set.mixesFamilies()) {
      // A wrong guess would make an upper leaf sign a second public key.
      throw new InvalidKeySpecException(
          "it mixes hash families, for which versions of hash-sigs derive different lower trees");
    }
    long capacity = set.capacity();
    long index = new Fields(ByteBuffer.wrap(content)).longNumber("index", 0, capacity);
    byte[] identifier = Bytes.slice(content, layout.size() - IDENTIFIER_SIZE, IDENTIFIER_SIZE);
    byte[] seed = Bytes.slice(content, layout.seedAt(), set.top().n());
    HssPrivateKey key =
        ImportedKeys.withPublicKey(
            new HssForest(set, identifier, seed), new IndexRange(index, capacity), publicKey);
    if (set.levelCount() > 1) {
      Warnings.log(
          "this file says that its key is of "
              + set
              + ", and nothing protects those lower levels. Wrong ones would use a one-time key twice. Check them, and sign only with the copy that 'flexipq adopt -o' writes");
    }
    return key;
  }

  private static HssPublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    try {
      return HssPublicKey.decode(raw);
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeySpecException(
          "its public key is not a raw key of HSS: " + e.getMessage(), e);
    }
  }

  /** Returns the layouts that fit the file's size and its slots. They all have one size. */
  private static List<Layout> layoutsOf(byte[] content) {
    return layoutsOfSize(content.length).stream()
        .filter(each -> each.set(content).isPresent())
        .toList();
  }

  /**
   * Tells whether the size fits, the index is below 2^56, and the eighth byte of the slots is
   * unused.
   */
  private static boolean hasUnknownLevel(byte[] content) {
    return !layoutsOfSize(content.length).isEmpty()
        && content[0] == 0
        && content[SLOTS_AT + MOST_LEVELS - 1] == UNUSED;
  }

  private static List<Layout> layoutsOfSize(int size) {
    List<Layout> fitting = new ArrayList<>();
    for (HashFamily family : HashFamily.values()) {
      for (Layout layout : List.of(new Layout(1, family), new Layout(2, family))) {
        if (size == layout.size() || size == layout.sizeWithPublicKey()) {
          fitting.add(layout);
        }
      }
    }
    return fitting;
  }

  private static boolean isOld(byte[] content) {
    return content.length == OLD_SIZE
        && new Layout(1, HashFamily.SHA256_M32).set(content).isPresent();
  }

  private static boolean isErased(byte[] content) {
    return content.length >= OLD_SIZE && isUnused(content, 0, OLD_SIZE);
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
