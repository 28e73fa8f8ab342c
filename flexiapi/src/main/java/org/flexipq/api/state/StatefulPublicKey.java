package org.flexipq.api.state;

import java.security.PublicKey;
import java.util.OptionalLong;
import org.flexipq.api.FlexiKey;

/**
 * The public half of a {@link StatefulKey}. Only FlexiPQ's own modules may implement this
 * interface.
 */
public interface StatefulPublicKey extends FlexiKey, PublicKey {
  /**
   * Returns the index of the one-time key that a signature names. This does not verify the
   * signature, so trust the index only once you have verified it.
   *
   * @return empty if the bytes do not have the form of this key's signatures, or if the index is
   *     2^63 or more, which only another library's key of HSS can reach
   */
  OptionalLong indexOf(byte[] signature);
}
