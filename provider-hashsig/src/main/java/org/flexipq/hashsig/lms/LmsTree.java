package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.merkle.TreeHasher;
import org.jspecify.annotations.Nullable;

/**
 * The private key of one tree (RFC 8554, section 5.2), which computes that tree's nodes and
 * one-time signatures. All its secrets are derived from one seed, as in appendix A. Not
 * thread-safe.
 */
final class LmsTree implements TreeHasher {
  // The standards leave open where a signer gets C and its lower trees. These values of i, which no
  // chain has, are those of hash-sigs, Bouncy Castle and wolfSSL, and of the RFCs' examples.
  private static final int RANDOMIZER = 0xfffd;
  private static final int CHILD_SEED = 0xfffe;
  private static final int CHILD_IDENTIFIER = 0xffff;

  private final LmsParameters parameters;
  private final TreeHash hash;
  private final byte[] seed;

  /** Made at first use, since most signatures compute no leaf. */
  private @Nullable WholeChains chains;

  /** Keeps the seed, and wipes it when closed. The caller must not use it again. */
  LmsTree(LmsParameters parameters, byte[] identifier, byte[] seed) {
    this.parameters = parameters;
    this.seed = seed;
    hash = new TreeHash(parameters, identifier);
  }

  /** A seed has n bytes, or 32: Bouncy Castle does not cut the seed of a tree with n = 24. */
  static void checkSeedLength(LmsParameters parameters, int length) throws InvalidKeySpecException {
    if (length != parameters.n() && length != HashFamily.LARGEST_N) {
      throw new InvalidKeySpecException(
          "its seed has " + Integer.toUnsignedString(length) + " bytes, not " + parameters.n());
    }
  }

  byte[] identifier() {
    return hash.identifier();
  }

  /** Compares this tree's seed with another, in constant time. */
  boolean hasSeed(byte[] other) {
    return java.security.MessageDigest.isEqual(seed, other);
  }

  /** Returns the public key that this tree has if its root is the given one. */
  LmsPublicKey publicKey(byte[] root) {
    return new LmsPublicKey(parameters, identifier(), root);
  }

  /** Returns the tree that one-time key q certifies. The caller must close it. */
  LmsTree child(int q, LmsParameters childParameters) {
    byte[] identifier = Arrays.copyOf(derive(q, CHILD_IDENTIFIER), LmsParameters.IDENTIFIER_SIZE);
    return new LmsTree(childParameters, identifier, derive(q, CHILD_SEED));
  }

  /** Returns a digest that gives Q, which one-time key q signs, once it has read the message. */
  MessageDigest messageHash(int q) {
    return hash.messageHash(q, derive(q, RANDOMIZER));
  }

  /**
   * Returns a signature up to its authentication path: {@code q || otsType || C || y || lmsType}
   * (section 5.4). C is derived and not drawn, so one message always gets the same bytes.
   *
   * @param digest the result of {@link #messageHash}
   */
  byte[] signWithoutPath(int q, byte[] digest) {
    return ByteBuffer.allocate(parameters.signatureSize() - parameters.pathSize())
        .putInt(q)
        .putInt(parameters.otsType())
        .put(derive(q, RANDOMIZER))
        .put(LmOts.sign(hash, seed, q, digest))
        .putInt(parameters.lmsType())
        .array();
  }

  /** Returns the root that this tree's own leaf q implies, with an untrusted path. */
  byte[] rootFromPath(int q, byte[] path) {
    return hash.root(q, leaves(q, 1), path);
  }

  @Override
  public byte[] leaves(int first, int count) {
    chains = chains != null ? chains : new WholeChains(hash);
    byte[] ends = chains.ends(seed, first, count);
    ByteBuffer leaves = ByteBuffer.allocate(count * parameters.n());
    for (int q = first, offset = 0; q < first + count; q++, offset += ends.length / count) {
      leaves.put(hash.leaf(q, hash.oneTimePublicKey(q, ends, offset)));
    }
    return leaves.array();
  }

  @Override
  public byte[] parents(byte[] children, int height, int first) {
    ByteBuffer parents = ByteBuffer.allocate(children.length / 2);
    // The nodes that are k levels below the root have the numbers from 2^k on.
    int r = (1 << (parameters.h() - height - 1)) + first;
    for (int offset = 0; offset < children.length; offset += 2 * parameters.n()) {
      parents.put(hash.parent(r++, children, offset));
    }
    return parents.array();
  }

  @Override
  public boolean takesLong(long leaves) {
    return parameters.takesLong(leaves);
  }

  @Override
  public void close() {
    Secret.wipe(seed);
    hash.wipe();
    if (chains != null) {
      chains.wipe();
    }
  }

  private byte[] derive(int q, int i) {
    byte[] secret = new byte[parameters.n()];
    hash.derive(seed, q, i, secret, 0);
    return secret;
  }
}
