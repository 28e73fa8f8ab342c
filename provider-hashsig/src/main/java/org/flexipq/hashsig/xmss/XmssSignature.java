package org.flexipq.hashsig.xmss;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.JournaledKey;
import org.flexipq.core.hash.HashFunction;
import org.jspecify.annotations.Nullable;

/** Signs (RFC 8391, algorithms 12 and 16) and verifies (algorithms 14 and 17). */
final class XmssSignature extends Signature {
  private final XmssKeyFactory keys;
  private final @Nullable HashFunction requiredHash;

  /**
   * The workspace of the last key. It is kept because making one costs a sixth of a verification.
   */
  private @Nullable XmssTree tree;

  private XmssSignature(
      Variant variant, @Nullable HashFunction requiredHash, @Nullable MessageDigest preHash) {
    super(preHash);
    keys = new XmssKeyFactory(variant);
    this.requiredHash = requiredHash;
  }

  static Signature plain(Variant variant) {
    return new XmssSignature(variant, null, null);
  }

  /** Signs the message itself, but only with keys that are built on one hash function. */
  static Signature onlyFor(Variant variant, HashFunction hash) {
    return new XmssSignature(variant, hash, null);
  }

  /** Signs the message's digest. Whoever finds a collision of that hash can then forge. */
  static Signature preHashed(Variant variant, HashFunction hash, int length) {
    return new XmssSignature(variant, null, hash.newDigest(length));
  }

  @Override
  protected Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    XmssPrivateKey own = (XmssPrivateKey) keys.translateKey(key);
    return new XmssSigner(own, treeFor(own.publicKey()));
  }

  @Override
  protected Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    XmssPublicKey own = (XmssPublicKey) keys.translateKey(key);
    return new XmssVerifier(own, treeFor(own));
  }

  private XmssTree treeFor(XmssPublicKey key) throws InvalidKeyException {
    XmssParameters parameters = key.parameterSet();
    if (requiredHash != null && requiredHash != parameters.hash().function()) {
      throw new InvalidKeyException(
          "this algorithm name is for " + requiredHash + " keys, not for " + parameters);
    }
    if (tree == null || !tree.serves(key)) {
      tree = new XmssTree(parameters, key.seed());
    }
    return tree;
  }

  private record XmssSigner(XmssPrivateKey key, XmssTree tree)
      implements Signer, JournaledKey.Holder {
    @Override
    public int signatureSize() {
      return key.parameterSet().outputSize();
    }

    @Override
    public Pass<byte[]> begin() throws SignatureException {
      XmssPrivateKey.Header header = key.beginSignature(tree);
      MessageDigest messageHash =
          tree.hashes().messageHash(header.r(), key.publicKey().root(), header.index());
      return hashing(messageHash, digest -> key.finishSignature(header, digest, tree));
    }
  }

  private record XmssVerifier(XmssPublicKey key, XmssTree tree) implements Verifier {
    @Override
    public int signatureSize() {
      return key.parameterSet().outputSize();
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      XmssParameters parameters = key.parameterSet();
      OptionalLong named = key.indexOf(signature);
      if (named.isEmpty()) {
        return Optional.empty();
      }
      long index = named.getAsLong();
      int start = parameters.indexSize();
      byte[] r = Arrays.copyOfRange(signature, start, start + parameters.n());
      MessageDigest messageHash = tree.hashes().messageHash(r, key.root(), index);
      return Optional.of(hashing(messageHash, digest -> leadsToRoot(signature, index, digest)));
    }

    private boolean leadsToRoot(byte[] signature, long index, byte[] digest) {
      XmssParameters parameters = key.parameterSet();
      int offset = parameters.indexSize() + parameters.n();
      return Arrays.equals(tree.topRoot(signature, offset, 0, index, digest), key.root());
    }
  }
}
