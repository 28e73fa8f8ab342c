package org.flexipq.hashsig.slhdsa;

import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Hmac;
import org.flexipq.core.hash.PrefixedHash;
import org.flexipq.core.keys.NamedPublicKey;

/**
 * The hash functions of one key (section 11), for one call at a time. F, H and T_l all give the
 * first n bytes of the hash of PK.seed || ADRS || M. With SHA-2, zeros pad PK.seed to a block, and
 * ADRS is compressed. H is the same as T_2. Not thread-safe.
 */
class Hashes {
  final SlhDsaSet set;
  final byte[] pkSeed;
  final int adrsSize;

  /** Room for ADRS and the longest M, which is the len ends of a WOTS+ key. */
  private final byte[] input;

  private final PrefixedHash f;
  private final PrefixedHash t;

  Hashes(SlhDsaSet set, byte[] pkSeed, boolean hasSecrets) {
    this.set = set;
    this.pkSeed = pkSeed;
    adrsSize = Address.size(set.isSha2);
    input = new byte[adrsSize + set.len * set.n];
    f = PrefixedHash.of(set.hashOfF, prefix(set.hashOfF), hasSecrets);
    t = PrefixedHash.of(set.hashOfT, prefix(set.hashOfT), /* hasSecrets= */ false);
  }

  /** Returns PRF_msg, ready for opt_rand || M. R is the first n bytes of its digest. */
  static MessageDigest prfMsg(SlhDsaSet set, byte[] skPrf) {
    if (set.isSha2) {
      return Hmac.forOneMessage(set.hashOfT, skPrf);
    }
    MessageDigest shake = set.hashOfT.newDigest(set.n);
    shake.update(skPrf);
    return shake;
  }

  /** Returns H_msg with SHAKE, or its inner hash with SHA-2, ready for M. */
  static MessageDigest beginHMsg(NamedPublicKey<SlhDsaSet> pk, byte[] r) {
    MessageDigest hash = pk.parameterSet().hashOfT.newDigest(pk.parameterSet().m);
    hash.update(Bytes.concat(r, pk.raw()));
    return hash;
  }

  /**
   * Completes H_msg. With SHA-2, that is MGF1(R || PK.seed || inner, m), and two blocks suffice.
   */
  static byte[] endHMsg(NamedPublicKey<SlhDsaSet> pk, byte[] r, byte[] inner) {
    SlhDsaSet set = pk.parameterSet();
    if (!set.isSha2) {
      return inner;
    }
    MessageDigest hash = set.hashOfT.newDigest(set.m);
    byte[] seed = Bytes.concat(r, SlhDsa.seed(pk), inner);
    byte[] first = hash.digest(Bytes.concat(seed, new byte[] {0, 0, 0, 0}));
    byte[] second = hash.digest(Bytes.concat(seed, new byte[] {0, 0, 0, 1}));
    return Arrays.copyOf(Bytes.concat(first, second), set.m);
  }

  /**
   * Replaces x by F(PK.seed, ADRS, x), s times, and adds 1 to the address's index after each. That
   * is algorithm 5, chain, with i in the address.
   */
  final void f(Address adrs, byte[] x, int s) {
    load(adrs, x);
    for (int j = 0; j < s; j++) {
      f.hash(input, 0, adrsSize + set.n, input, adrsSize, set.n);
      input[adrsSize - 1]++; // This never needs a carry: only WOTS+ takes a second step, below w.
    }
    System.arraycopy(input, adrsSize, x, 0, set.n);
  }

  /** Returns T_l(PK.seed, ADRS, M), where M is l values. */
  final byte[] t(Address adrs, byte[] m) {
    load(adrs, m);
    t.hash(input, 0, adrsSize + m.length, input, 0, set.n);
    return Arrays.copyOf(input, set.n);
  }

  final byte[] prefix(HashFunction function) {
    return Arrays.copyOf(pkSeed, set.isSha2 ? function.blockSize() : set.n);
  }

  final void wipe() {
    Secret.wipe(input);
    f.wipe();
  }

  private void load(Address adrs, byte[] m) {
    adrs.write(input, 0, set.isSha2);
    System.arraycopy(m, 0, input, adrsSize, m.length);
  }
}
