package org.flexipq.hashsig.sphincs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.keys.StandardEnvelope.Content;
import org.jspecify.annotations.Nullable;

/**
 * The three variants, which differ only in the hashes of seeds and of messages.
 *
 * <p>A raw private key is SK1, from which all one-time keys come, then the 32 masks, then SK2,
 * which randomises messages. A raw public key is the masks, then the root of the top tree.
 */
record SphincsParameters(
    String name, @Nullable String treeDigestOid, String hash256, String hash512) implements KeySet {
  static final SphincsParameters SHA2 =
      new SphincsParameters("SPHINCS256-SHA2", "2.16.840.1.101.3.4.2.6", "SHA-512/256", "SHA-512");
  static final SphincsParameters SHA3 =
      new SphincsParameters("SPHINCS256-SHA3", "2.16.840.1.101.3.4.2.8", "SHA3-256", "SHA3-512");
  static final SphincsParameters BLAKE =
      new SphincsParameters("SPHINCS256-BLAKE", null, "BLAKE-256", "BLAKE-512");
  static final List<SphincsParameters> ALL = List.of(SHA2, SHA3, BLAKE);

  static final int N = 32;
  static final int LAYERS = 12;
  static final int TREE_HEIGHT = 5;
  static final int MASKS_SIZE = 32 * N;
  static final int PUBLIC_KEY_SIZE = MASKS_SIZE + N;
  static final int PRIVATE_KEY_SIZE = N + MASKS_SIZE + N;
  static final int SIGNATURE_SIZE = 41_000;

  static SphincsParameters named(String name) {
    return ALL.stream().filter(set -> set.name.equals(name)).findFirst().orElseThrow();
  }

  MessageDigest newHash256() {
    return equals(BLAKE) ? new Blake(32) : HashFunction.ofJdk(hash256, 128);
  }

  MessageDigest newHash512() {
    return equals(BLAKE) ? new Blake(64) : HashFunction.ofJdk(hash512, 256);
  }

  @Override
  public String algorithm() {
    return SphincsRegistrar.NAME;
  }

  /** Returns Bouncy Castle's envelope. That has no BLAKE variant, so this one gets our own OID. */
  @Override
  public Envelope envelope() {
    String oid =
        treeDigestOid != null ? SphincsRegistrar.BOUNCY_CASTLE_OID : SphincsRegistrar.OWN_OID;
    Der versionAndDigest =
        treeDigestOid != null
            ? Der.sequenceOf(Der.integerOf(0), Der.sequenceOf(Der.oidOf(treeDigestOid)))
            : Der.sequenceOf(Der.integerOf(1));
    return StandardEnvelope.of(name, oid, versionAndDigest, Content.RAW, Content.OCTET_STRING);
  }

  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    return KeySet.fromRandomBytes(PRIVATE_KEY_SIZE, random, this::withPublicKey);
  }

  @Override
  public NamedPrivateKey<SphincsParameters> privateKey(byte[] raw) throws InvalidKeySpecException {
    checkSize(raw, PRIVATE_KEY_SIZE);
    return withPublicKey(raw);
  }

  /** Builds the top tree, which gives the public key and is kept for signing. */
  private NamedPrivateKey<SphincsParameters> withPublicKey(byte[] raw) {
    byte[] masks = Bytes.slice(raw, N, MASKS_SIZE);
    UpperTrees trees = new UpperTrees();
    ByteBuffer bytes = ByteBuffer.allocate(PUBLIC_KEY_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    try (HypertreeLayers layers = new HypertreeLayers(this, Arrays.copyOf(raw, N), masks)) {
      NodeHashes.write(trees.tree(layers, LAYERS - 1, 0)[1], bytes.put(masks));
    }
    return new NamedPrivateKey<>(new NamedPublicKey<>(this, bytes.array(), trees), raw);
  }

  @Override
  public SecurityLabel label() {
    return new SecurityLabel(256, SecurityLabel.Status.RESEARCH);
  }

  @Override
  public int publicKeySize() {
    return PUBLIC_KEY_SIZE;
  }

  @Override
  public int outputSize() {
    return SIGNATURE_SIZE;
  }

  @Override
  public String toString() {
    return name;
  }
}
