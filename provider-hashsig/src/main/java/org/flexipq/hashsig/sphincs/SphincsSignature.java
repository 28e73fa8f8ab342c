package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.HypertreeLayers.LEAVES;
import static org.flexipq.hashsig.sphincs.SphincsParameters.LAYERS;
import static org.flexipq.hashsig.sphincs.SphincsParameters.MASKS_SIZE;
import static org.flexipq.hashsig.sphincs.SphincsParameters.N;
import static org.flexipq.hashsig.sphincs.SphincsParameters.SIGNATURE_SIZE;
import static org.flexipq.hashsig.sphincs.SphincsParameters.TREE_HEIGHT;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/** A signature is R, the index, a HORST signature, and each layer's one-time signature and path. */
final class SphincsSignature extends Signature {
  private static final int INDEX_BITS = LAYERS * TREE_HEIGHT;

  private final NamedKeyFactory<SphincsParameters> keys;
  private final @Nullable SphincsParameters required;

  private SphincsSignature(Scheme scheme, @Nullable SphincsParameters required) {
    super(required == null ? null : required.newHash512());
    keys = new NamedKeyFactory<>(scheme, SphincsParameters.class);
    this.required = required;
  }

  static Signature plain(Scheme scheme) {
    return new SphincsSignature(scheme, null);
  }

  /** Signs the message's digest, with keys of one variant, as Bouncy Castle's JCA names do. */
  static Signature preHashed(Scheme scheme, SphincsParameters variant) {
    return new SphincsSignature(scheme, variant);
  }

  @Override
  protected Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    return new SphincsSigner(ofRequiredVariant(keys.privateKey(key)));
  }

  @Override
  protected Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    return new SphincsVerifier(ofRequiredVariant(keys.publicKey(key)));
  }

  private <K extends FlexiKey> K ofRequiredVariant(K own) throws InvalidKeyException {
    if (required != null && !required.equals(own.parameterSet())) {
      throw new InvalidKeyException(
          "this algorithm name is for " + required + ", not for " + own.parameterSet());
    }
    return own;
  }

  /** Returns the hash that chooses HORST's secrets, ready for the message. */
  private static MessageDigest messageHash(NamedPublicKey<SphincsParameters> key, byte[] r) {
    MessageDigest hash = key.parameterSet().newHash512();
    hash.update(Bytes.concat(r, key.raw()));
    return hash;
  }

  private record SphincsSigner(NamedPrivateKey<SphincsParameters> key) implements TwoPassSigner {
    @Override
    public int signatureSize() {
      return SIGNATURE_SIZE;
    }

    /** The first reading chooses the index and R. */
    @Override
    public Pass<Pass<byte[]>> beginFirst() throws SignatureException {
      MessageDigest prf = key.publicKey().parameterSet().newHash512();
      byte[] sk2 = key.part(N + MASKS_SIZE, N);
      prf.update(sk2);
      Secret.wipe(sk2);
      return hashing(
          prf,
          choice -> {
            long index = Words.getLongLe(choice, 0) & ((1L << INDEX_BITS) - 1);
            byte[] r = Arrays.copyOfRange(choice, 16, 16 + N);
            return hashing(messageHash(key.publicKey(), r), digest -> sign(index, r, digest));
          });
    }

    private byte[] sign(long index, byte[] r, byte[] digest) throws SignatureException {
      ByteBuffer signature = ByteBuffer.allocate(SIGNATURE_SIZE).order(ByteOrder.LITTLE_ENDIAN);
      signature.put(r).putLong(index);
      UpperTrees trees = key.publicKey().expanded(UpperTrees.class, unused -> new UpperTrees());
      byte[] masks = key.part(N, MASKS_SIZE);
      try (HypertreeLayers layers =
          new HypertreeLayers(key.parameterSet(), key.part(0, N), masks)) {
        int[] seed = layers.seed(LAYERS, index / LEAVES, (int) (index % LEAVES));
        int[] node = Horst.sign(layers, seed, digest, signature);
        Arrays.fill(seed, 0);
        for (int layer = 0; layer < LAYERS; layer++) {
          long number = index >> (layer * TREE_HEIGHT);
          int leaf = (int) (number % LEAVES);
          layers.sign(layer, number / LEAVES, leaf, node, signature);
          int[][] tree = trees.tree(layers, layer, number / LEAVES);
          for (int i = LEAVES + leaf; i > 1; i /= 2) {
            NodeHashes.write(tree[i ^ 1], signature);
          }
          node = tree[1];
        }
      }
      return signature.array();
    }
  }

  private record SphincsVerifier(NamedPublicKey<SphincsParameters> key) implements Verifier {
    @Override
    public int signatureSize() {
      return SIGNATURE_SIZE;
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      // No signer sets the index's top four bits. Ignoring them would make signatures malleable.
      if (signature.length != SIGNATURE_SIZE || Words.getLongLe(signature, N) >>> INDEX_BITS != 0) {
        return Optional.empty();
      }
      ByteBuffer rest = ByteBuffer.wrap(signature).order(ByteOrder.LITTLE_ENDIAN).position(N);
      return Optional.of(
          hashing(
              messageHash(key, Arrays.copyOf(signature, N)), digest -> leadsToRoot(rest, digest)));
    }

    private boolean leadsToRoot(ByteBuffer signature, byte[] digest) {
      long index = signature.getLong();
      byte[] masksAndRoot = key.raw();
      NodeHashes nodes = new NodeHashes(Arrays.copyOf(masksAndRoot, MASKS_SIZE));
      Optional<int[]> horstRoot = Horst.rootFromSignature(nodes, digest, signature);
      if (horstRoot.isEmpty()) {
        return false;
      }
      int[] node = horstRoot.get();
      for (int layer = 0; layer < LAYERS; layer++, index /= LEAVES) {
        node = HypertreeLayers.rootFromSignature(nodes, node, (int) (index % LEAVES), signature);
      }
      return Arrays.equals(node, NodeHashes.words(Bytes.slice(masksAndRoot, MASKS_SIZE, N)));
    }
  }
}
