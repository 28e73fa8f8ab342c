package org.flexipq.lattice.ntru;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/**
 * The mask that SVES-3 derives from R = r h and adds to the message, and the check that the masked
 * message is balanced. Coefficients are digits from 0 to p - 1.
 */
final class MessageMask {
  private MessageMask() {}

  /** Returns the mask, which is expanded from a hash of R mod 4. */
  static int[] of(NtruParameters set, int[] blinded) {
    byte[] input = set.family.order().pack(blinded, 2);
    int[] mask = set.family == Family.BINARY ? bits(set, input) : trits(set, input);
    Secret.wipe(input);
    return mask;
  }

  /** Adds the mask to the digits, or subtracts it for a sign of -1. Wipes the mask. */
  static void apply(NtruParameters set, int[] digits, int sign, int[] mask) {
    int p = set.family.p();
    // Bouncy Castle subtracts 1 from each digit of the mask.
    int offset = set.family == Family.BC ? -sign : 0;
    for (int i = 0; i < digits.length; i++) {
      int sum = digits[i] + sign * mask[i] + offset;
      sum += (p & sum >> 31) - p;
      digits[i] = sum + (p & sum >> 31);
    }
    Secret.wipe(mask);
  }

  /** Returns all ones if each digit occurs at least dm0 times. */
  static int isBalanced(NtruParameters set, int[] digits) {
    // The low half counts the ones, and the high half the twos. N is below 2^16.
    int counts = 0;
    for (int digit : digits) {
      counts += (digit & 1) + ((digit & 2) << 15);
    }
    int ones = counts & 0xffff;
    int twos = counts >> 16;
    int rare = ConstantTime.less(ones, set.dm0) | ConstantTime.less(set.n - ones - twos, set.dm0);
    return ~(set.family == Family.BINARY ? rare : rare | ConstantTime.less(twos, set.dm0));
  }

  private static int[] bits(NtruParameters set, byte[] input) {
    byte[] stream = HashStream.of(set.hash, input, BitOrder.size(set.n, 1));
    int[] mask = BitOrder.MSB_FIRST.unpack(stream, 0, set.n, 1);
    Secret.wipe(stream);
    return mask;
  }

  /** Takes five digits from each byte of the stream that is below 3^5, and skips the others. */
  private static int[] trits(NtruParameters set, byte[] input) {
    int needed = Trits.size(set.n);
    for (int count = RejectionBound.bytesOfTrits(needed); ; count *= 2) {
      byte[] stream = HashStream.of(set.hash, input, count);
      int[] groups = new int[count];
      for (int i = 0; i < count; i++) {
        groups[i] = (stream[i] & 0xff) | ~ConstantTime.less(stream[i] & 0xff, Trits.BYTE_LIMIT);
      }
      int found = ConstantTime.compact(groups);
      int[] mask = Trits.split(groups, set.n);
      Secret.wipe(stream);
      Secret.wipe(groups);
      if (found >= needed) {
        return mask;
      }
    }
  }
}
