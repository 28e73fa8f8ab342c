package org.flexipq.hashsig.lms;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.VariableSignatureSize;
import org.jspecify.annotations.Nullable;

/**
 * A parameter set of HSS: the parameters of each level (RFC 8554, section 6).
 *
 * <p>One level is named as in {@code LMS-SHA256_M32-H10W4}, and several as in {@code
 * HSS-SHA256_M32-H10W4-H5W8}, from the top. A family holds until the name gives another. A public
 * key fixes only its top level, so a decoded one has {@code ANY} for each lower level. A private
 * key's checksum covers the name, so the name of a set must never change.
 *
 * @param levels the levels that are known, from the top: all of them, or the top one alone
 * @param levelCount L, the number of levels
 */
record HssParameters(List<LmsParameters> levels, int levelCount) implements VariableSignatureSize {
  static final int MOST_LEVELS = 8;

  private static final String UNKNOWN_LEVEL = "-ANY";

  /** One level in a name, with its family if that is not the family of the level above. */
  private static final Pattern LEVEL = Pattern.compile("(?:-(\\w+_M\\d\\d))?-H(\\d\\d?)W(\\d\\d?)");

  /** No level adds more bytes to a signature than this one. */
  private static final LmsParameters LARGEST = new LmsParameters(HashFamily.SHA256_M32, 25, 1);

  HssParameters {
    if (levelCount < 1 || levelCount > MOST_LEVELS) {
      throw new IllegalArgumentException(
          "HSS has from 1 to " + MOST_LEVELS + " levels, not " + levelCount);
    }
    levels = List.copyOf(levels);
  }

  HssParameters(List<LmsParameters> levels) {
    this(levels, levels.size());
  }

  /** Throws {@link IllegalArgumentException}, with the reason, if no set has this name. */
  static ParameterSet named(String name) {
    String capitals = name.toUpperCase(Locale.ROOT);
    List<LmsParameters> levels = new ArrayList<>();
    Matcher level = LEVEL.matcher(capitals);
    int end = "HSS".length();
    while (capitals.length() > end && level.region(end, capitals.length()).lookingAt()) {
      HashFamily family =
          level.group(1) == null && !levels.isEmpty()
              ? levels.get(levels.size() - 1).family()
              : family(level.group(1), name);
      levels.add(
          new LmsParameters(
              family, Integer.parseInt(level.group(2)), Integer.parseInt(level.group(3))));
      end = level.end();
    }
    int unknown = 0;
    for (; levels.size() == 1 && capitals.startsWith(UNKNOWN_LEVEL, end); unknown++) {
      end += UNKNOWN_LEVEL.length();
    }
    int levelCount = levels.size() + unknown;
    boolean startsRight =
        capitals.startsWith("HSS-") || (capitals.startsWith("LMS-") && levelCount == 1);
    if (!startsRight || end != capitals.length()) {
      throw noSuchSet(name);
    }
    return new HssParameters(levels, levelCount);
  }

  LmsParameters top() {
    return levels.get(0);
  }

  /** Returns the last known level, whose one-time keys sign the messages if all are known. */
  LmsParameters bottom() {
    return levels.get(levels.size() - 1);
  }

  /** Tells whether all levels are known, as they are for a private key. */
  boolean isComplete() {
    return levels.size() == levelCount;
  }

  boolean mixesFamilies() {
    return levels.stream().anyMatch(level -> level.family() != top().family());
  }

  /** Returns what a public key says of this set. */
  HssParameters publicPart() {
    return new HssParameters(List.of(top()), levelCount);
  }

  @Override
  public String name() {
    StringBuilder name = new StringBuilder(levelCount == 1 ? "LMS" : "HSS");
    for (int i = 0; i < levels.size(); i++) {
      LmsParameters level = levels.get(i);
      if (i == 0 || level.family() != levels.get(i - 1).family()) {
        name.append('-').append(level.family());
      }
      name.append("-H").append(level.h()).append('W').append(level.w());
    }
    return name.append(UNKNOWN_LEVEL.repeat(levelCount - levels.size())).toString();
  }

  /** A forger needs a second preimage of the shortest hash. */
  @Override
  public SecurityLabel label() {
    int n = levels.stream().mapToInt(LmsParameters::n).min().orElseThrow();
    return new SecurityLabel(
        Byte.SIZE * n, SecurityLabel.Status.STANDARD, isComplete() ? "" : "for the top level");
  }

  /** Returns the bytes in {@code L || pub[0]} (section 6.1). */
  @Override
  public int publicKeySize() {
    return Integer.BYTES + top().publicKeySize();
  }

  /** A signature has a count, a signature of each level, and each lower public key (6.2). */
  @Override
  public int outputSize() {
    int size = Integer.BYTES + top().signatureSize();
    for (int i = 1; i < levelCount; i++) {
      LmsParameters level = isComplete() ? levels.get(i) : LARGEST;
      size += level.publicKeySize() + level.signatureSize();
    }
    return size;
  }

  @Override
  public OptionalLong maxSignatures() {
    return OptionalLong.of(capacity());
  }

  /** Returns the number of indices, in the levels that are known. */
  long capacity() {
    return HssForest.shapeOf(this).capacity();
  }

  /** The signer chooses the lower levels, and a verifier learns them from each signature. */
  @Override
  public boolean hasVariableSignatureSize() {
    return levelCount > 1;
  }

  @Override
  public String toString() {
    return name();
  }

  private static HashFamily family(@Nullable String word, String name) {
    for (HashFamily family : HashFamily.values()) {
      if (family.name().equals(word)) {
        return family;
      }
    }
    throw noSuchSet(name);
  }

  private static IllegalArgumentException noSuchSet(String name) {
    return new IllegalArgumentException(
        "no parameter set is named "
            + name
            + ": write one as LMS-SHA256_M32-H10W4, or with several levels as HSS-SHA256_M32-H10W4-H5W8");
  }
}
