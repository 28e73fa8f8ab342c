package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.SphincsParameters.LAYERS;
import static org.flexipq.hashsig.sphincs.SphincsParameters.MASKS_SIZE;
import static org.flexipq.hashsig.sphincs.SphincsParameters.N;

import java.io.Serial;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;

/** SK1, the 32 masks and SK2. It keeps the 33 trees of the top two layers, as it meets them. */
final class SphincsPrivateKey extends FlexiPrivateKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient Secret secret;
  private final transient Map<Long, int[][]> upperTrees = new ConcurrentHashMap<>();
  private final SphincsPublicKey publicKey;

  /** Takes the bytes over, and computes the top tree. */
  SphincsPrivateKey(SphincsParameters parameters, byte[] bytes) {
    secret = new Secret(bytes);
    byte[] masks = Arrays.copyOfRange(bytes, N, N + MASKS_SIZE);
    ByteBuffer root = ByteBuffer.allocate(N).order(ByteOrder.LITTLE_ENDIAN);
    try (HypertreeLayers layers = new HypertreeLayers(parameters, Arrays.copyOf(bytes, N), masks)) {
      NodeHashes.write(tree(layers, LAYERS - 1, 0)[1], root);
    }
    publicKey = new SphincsPublicKey(parameters, Bytes.concat(masks, root.array()));
  }

  int[][] tree(HypertreeLayers layers, int layer, long number) {
    return layer < LAYERS - 2
        ? layers.tree(layer, number)
        : upperTrees.computeIfAbsent(number << 4 | layer, unused -> layers.tree(layer, number));
  }

  /** Returns SK1, from which all one-time keys come, for the caller to wipe. */
  byte[] secretSeed() throws SignatureException {
    return part(0);
  }

  /** Returns SK2, which randomises messages, for the caller to wipe. */
  byte[] secretPrf() throws SignatureException {
    return part(N + MASKS_SIZE);
  }

  @Override
  public SphincsPublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    SphincsParameters set = publicKey.parameterSet();
    byte[] bytes = secret.copy();
    byte[] encoding =
        KeyInfo.encodePrivate(
            SphincsKeyFactory.oid(set), SphincsKeyFactory.keyParams(set), Der.octetsOf(bytes));
    Secret.wipe(bytes);
    return encoding;
  }

  @Override
  public void destroy() {
    secret.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return secret.isDestroyed();
  }

  private byte[] part(int offset) throws SignatureException {
    byte[] all =
        secret.tryCopy().orElseThrow(() -> new SignatureException("the key has been destroyed"));
    byte[] part = Arrays.copyOfRange(all, offset, offset + N);
    Secret.wipe(all);
    return part;
  }
}
