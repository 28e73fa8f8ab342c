package org.flexipq.hashsig.slhdsa;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;

/**
 * The internal functions (section 9), apart from the hashing of the message. A public key is
 * PK.seed || PK.root, and a private key is SK.seed || SK.prf || PK.seed || PK.root.
 */
final class SlhDsa {
  private SlhDsa() {}

  /** Algorithm 18, slh_keygen_internal, on SK.seed || SK.prf || PK.seed. It keeps the top tree. */
  static NamedPrivateKey<SlhDsaSet> keygen(SlhDsaSet set, byte[] seeds, Progress progress) {
    byte[] pkSeed = Bytes.slice(seeds, 2 * set.n, set.n);
    try (BatchHashes hashes = new BatchHashes(set, pkSeed, Arrays.copyOf(seeds, set.n))) {
      MerkleTrees top = topTree(hashes, progress);
      byte[] sk = Bytes.concat(seeds, top.roots());
      var pk = new NamedPublicKey<>(set, Bytes.concat(pkSeed, top.roots()), top);
      var key = new NamedPrivateKey<>(pk, sk);
      Secret.wipe(sk);
      return key;
    }
  }

  /** Algorithm 19, slh_sign_internal, once PRF_msg has given R and H_msg the digest. */
  static byte[] sign(NamedPrivateKey<SlhDsaSet> sk, byte[] r, byte[] digest)
      throws SignatureException {
    SlhDsaSet set = sk.parameterSet();
    try (BatchHashes hashes = new BatchHashes(set, seed(sk.publicKey()), sk.part(0, set.n))) {
      // The top tree is the same in all signatures, so the key keeps it from its first one on.
      MerkleTrees top =
          sk.publicKey().expanded(MerkleTrees.class, pk -> topTree(hashes, Progress.NONE));
      if (!isRoot(sk.publicKey(), top.roots())) {
        throw new SignatureException("the private key is damaged: its root does not fit its seeds");
      }
      // The digest fixes the address of every tree, so none has to wait for another.
      List<Address> path = path(set, digest);
      byte[] leaves = new byte[(set.d - 1) * set.leaves * set.n];
      byte[] sigFors = new byte[set.k * (1 + set.a) * set.n];
      List<Consumer<BatchHashes>> tasks = new ArrayList<>();
      tasks.addAll(Xmss.leafTasks(set, path.subList(0, set.d - 1), leaves));
      tasks.addAll(Fors.signTasks(set, digest, path.get(0), sigFors));
      hashes.run(tasks, Progress.NONE);

      ByteBuffer sig = ByteBuffer.allocate(set.outputSize()).put(r).put(sigFors);
      byte[] pkFors = Fors.pkFromSig(hashes, ByteBuffer.wrap(sigFors), digest, path.get(0));
      Xmss.htSign(hashes, pkFors, path, leaves, top, sig);
      return sig.array();
    }
  }

  /** Algorithm 20, slh_verify_internal, once the length is checked and H_msg has the digest. */
  static boolean verify(NamedPublicKey<SlhDsaSet> pk, byte[] digest, byte[] signature) {
    SlhDsaSet set = pk.parameterSet();
    Hashes hashes = new Hashes(set, seed(pk), /* hasSecrets= */ false);
    ByteBuffer afterR = ByteBuffer.wrap(signature).position(set.n);
    List<Address> path = path(set, digest);
    byte[] pkFors = Fors.pkFromSig(hashes, afterR, digest, path.get(0));
    return isRoot(pk, Xmss.htRootFromSig(hashes, pkFors, path, afterR));
  }

  static byte[] seed(NamedPublicKey<SlhDsaSet> pk) {
    return Arrays.copyOf(pk.raw(), pk.parameterSet().n);
  }

  private static boolean isRoot(NamedPublicKey<SlhDsaSet> pk, byte[] node) {
    return Arrays.equals(node, Bytes.slice(pk.raw(), node.length, node.length));
  }

  private static MerkleTrees topTree(BatchHashes hashes, Progress progress) {
    Address tree = Address.ofKeyPair(hashes.set.d - 1, 0, 0);
    byte[] leaves = new byte[hashes.set.leaves * hashes.set.n];
    hashes.run(Xmss.leafTasks(hashes.set, List.of(tree), leaves), progress);
    return Xmss.tree(hashes, leaves, tree);
  }

  /** Reads idx_tree and idx_leaf, which follow md in the digest. Each fills whole bytes. */
  private static List<Address> path(SlhDsaSet set, byte[] digest) {
    int treeAt = SlhDsaSet.bytesFor(set.k * set.a);
    int leafAt = set.m - SlhDsaSet.bytesFor(set.hPrime);
    long idxTree = toInt(digest, treeAt, set.h - set.hPrime);
    return Xmss.path(set, idxTree, (int) toInt(digest, leafAt, set.hPrime));
  }

  /** Algorithm 2, toInt, modulo 2^bits. The "256f" sets use all 64 bits. */
  private static long toInt(byte[] digest, int offset, int bits) {
    long number = new BigInteger(1, digest, offset, SlhDsaSet.bytesFor(bits)).longValue();
    return number & (-1L >>> (Long.SIZE - bits));
  }
}
