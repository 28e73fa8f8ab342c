package org.flexipq.core.merkle;

import java.io.Serial;
import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.hash.Fingerprints;

/** The least that a scheme writes for a {@link HypertreeKey}. It signs no message. */
final class ToyKey extends HypertreeKey<ToyForest> {
  @Serial private static final long serialVersionUID = 1;

  private ToyKey(Parts<ToyForest> parts) {
    super(parts);
  }

  static ToyKey generate(ToyForest forest) {
    return of(forest, Hypertree.generate(forest, Progress.NONE));
  }

  /** Returns the signature that a forest's key must make: its one-time part, then the path. */
  static byte[] plainSignature(ToyForest forest, long index) {
    return Bytes.concat(oneTimePart(forest, index), forest.plainPath(index));
  }

  private static ToyKey of(ToyForest forest, Hypertree hypertree) {
    IndexRange all = new IndexRange(0, forest.shape().capacity());
    return new ToyKey(parts(forest, hypertree, all, false, null));
  }

  private static byte[] oneTimePart(ToyForest forest, long index) {
    return ByteBuffer.allocate(2 * Long.BYTES).putLong(index).putLong(forest.secret()).array();
  }

  /** Returns the key as another process would load it, with this forest and the same counter. */
  ToyKey reloaded(ToyForest forest) throws InvalidKeySpecException, StateException {
    byte[] encoding = getEncoded();
    byte[] savedLevel = Arrays.copyOfRange(encoding, Long.BYTES, encoding.length);
    Hypertree hypertree = Hypertree.restore(forest, hypertree().root(), savedLevel);
    return new ToyKey(parts(forest, hypertree, range(), false, counters()));
  }

  /** Returns a copy whose counter is new, and stands at an index. */
  ToyKey at(long index) throws StateException {
    StatefulKey copy = using(Counters.in(StateStore.inMemory()).withWarningAt(0));
    copy.adopt(index);
    return (ToyKey) copy;
  }

  byte[] sign() throws SignatureException {
    long index = reserve();
    return signAt(index, (forest, path) -> Bytes.concat(oneTimePart(forest, index), path));
  }

  @Override
  public FlexiPublicKey publicKey() {
    return new Public(hypertree().root());
  }

  @Override
  protected StatefulKey newCopy(Parts<ToyForest> parts) {
    return new ToyKey(parts);
  }

  @Override
  protected byte[] encode(ToyForest forest, boolean withNodes) {
    byte[] secret = ByteBuffer.allocate(Long.BYTES).putLong(forest.secret()).array();
    return withNodes ? Bytes.concat(secret, hypertree().savedLevel()) : secret;
  }

  @Override
  protected boolean leadsToRoot(ToyForest forest, long index, byte[] path) {
    return Arrays.equals(path, forest.plainPath(index));
  }

  record ToySet(String name, SecurityLabel label, int publicKeySize, int outputSize)
      implements ParameterSet {}

  private static final class Public extends FlexiPublicKey {
    @Serial private static final long serialVersionUID = 1;

    private final byte[] root;

    Public(byte[] root) {
      this.root = root;
    }

    @Override
    public ParameterSet parameterSet() {
      return new ToySet("Toy", new SecurityLabel(1, SecurityLabel.Status.RESEARCH), root.length, 0);
    }

    @Override
    public String fingerprint() {
      return Fingerprints.of("Toy", root);
    }

    @Override
    public String getAlgorithm() {
      return "Toy";
    }

    @Override
    public byte[] getEncoded() {
      return root.clone();
    }
  }
}
