package org.flexipq.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.NotSerializableException;
import org.junit.jupiter.api.Test;

/** What happens if another thread destroys a key just after it was seen to be alive. */
class FlexiPrivateKeyTest {
  @Test
  void keyDestroyedDuringAComparisonIsUnequalAndNoEncodingIsLeft() {
    RacedKey alive = new RacedKey(false);

    assertThat(new RacedKey(true).equals(alive)).isFalse();
    assertThat(alive.equals(new RacedKey(true))).isFalse();
    assertThat(alive.lastEncoding).containsOnly(0);
    assertThat(alive.equals(new RacedKey(false))).isTrue();
  }

  @Test
  void keyDestroyedDuringSerialisationGetsTheCheckedException() {
    assertThatThrownBy(new RacedKey(true)::writeReplace)
        .isInstanceOf(NotSerializableException.class);
  }

  private static final class RacedKey extends FlexiPrivateKey {
    private static final long serialVersionUID = 1;

    private final boolean losesTheRace;
    private boolean destroyed;
    private byte[] lastEncoding;

    RacedKey(boolean losesTheRace) {
      this.losesTheRace = losesTheRace;
    }

    @Override
    public byte[] getEncoded() {
      if (losesTheRace) {
        destroy();
        throw new IllegalStateException("the key has been destroyed");
      }
      lastEncoding = new byte[] {1, 2, 3};
      return lastEncoding;
    }

    @Override
    public FlexiPublicKey publicKey() {
      throw new UnsupportedOperationException();
    }

    @Override
    public void destroy() {
      destroyed = true;
    }

    @Override
    public boolean isDestroyed() {
      return destroyed;
    }
  }
}
