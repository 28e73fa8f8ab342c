package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.flexipq.core.hash.HashFunction.SHAKE256;

import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpongeTest {
  private static final byte[] MESSAGE = Samples.bytes(200, 1);

  @ParameterizedTest
  @EnumSource(names = {"SHAKE128", "SHAKE256"})
  void everyMessageCutAnywhereGivesShakeOfTheWhole(HashFunction function) {
    Sponge sponge = Sponge.shake(function);
    for (int length = 0; length <= 2 * sponge.rate() + 9; length++) {
      byte[] message = Samples.bytes(length, length);
      byte[] expected = OutsideHash.of(function, message, 16);
      for (int cut = 0; cut <= length; cut++) {
        sponge.reset().absorb(Arrays.copyOf(message, cut)).absorb(message, cut, length - cut);

        assertThat(sponge.squeeze(16)).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SHAKE128", "SHAKE256"})
  void squeezesOfEverySizeContinueOneOutput(HashFunction function) {
    byte[] expected = OutsideHash.of(function, MESSAGE, 1500);
    for (int size = 1; size <= 2 * function.blockSize() + 9; size++) {
      Sponge sponge = Sponge.shake(function).absorb(MESSAGE);
      byte[] output = new byte[expected.length];
      for (int at = 0; at < output.length; at += size) {
        sponge.squeeze(output, at, 0);
        sponge.squeeze(output, at, Math.min(size, output.length - at));
      }

      assertThat(output).isEqualTo(expected);
    }
  }

  @Test
  void copyGoesOnAloneWhileAbsorbingOrSqueezing() {
    Sponge original = Sponge.shake(SHAKE256).absorb(MESSAGE, 0, 141);
    Sponge absorbing = original.copy();
    byte[] start = original.absorb(MESSAGE, 141, 59).squeeze(13);
    Sponge squeezing = original.copy();
    original.close();

    byte[] expected = OutsideHash.of(SHAKE256, MESSAGE, 300);
    assertThat(absorbing.absorb(MESSAGE, 141, 59).squeeze(300)).isEqualTo(expected);
    assertThat(Bytes.concat(start, squeezing.squeeze(287))).isEqualTo(expected);
  }

  @Test
  void closingWipesTheState() {
    Sponge sponge = Sponge.shake(SHAKE256).absorb(MESSAGE);
    sponge.squeeze(5);

    sponge.close();

    assertThat(sponge).usingRecursiveComparison().isEqualTo(Sponge.shake(SHAKE256));
  }

  @Test
  void misuseIsRefused() {
    Sponge sponge = Sponge.shake(SHAKE256);

    assertThatIllegalArgumentException().isThrownBy(() -> Sponge.shake(HashFunction.SHA_256));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> sponge.absorb(MESSAGE, 198, 3));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> sponge.squeeze(new byte[4], 0, -1));
    sponge.squeeze(0);
    assertThatIllegalStateException().isThrownBy(() -> sponge.absorb(MESSAGE));
  }

  @Test
  void digestStartsANewMessageAndCanBeCopied() throws Exception {
    MessageDigest digest = SHAKE256.newDigest(150);
    digest.digest(MESSAGE);
    digest.update(MESSAGE, 0, 3);
    MessageDigest copy = digest.copy();
    digest.update(MESSAGE, 3, 197);

    assertThat(digest.digest()).isEqualTo(OutsideHash.of(SHAKE256, MESSAGE, 150));
    assertThat(copy.digest()).isEqualTo(OutsideHash.of(SHAKE256, Arrays.copyOf(MESSAGE, 3), 150));
  }
}
