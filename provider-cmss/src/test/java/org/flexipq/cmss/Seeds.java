package org.flexipq.cmss;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.core.hash.Checksums;

/** Reads the seeds from a key's encoding, as someone who had stolen it would. */
final class Seeds {
  private Seeds() {}

  static OneTimeSeeds of(CmssPrivateKey key) throws InvalidKeySpecException {
    CmssParameters set = key.publicKey().parameterSet();
    List<Der> fields = Checksums.check(set, KeyInfo.parse(key.getEncoded()).key()).sequence(13, 13);
    return new OneTimeSeeds(
        set,
        OneTimeSeeds.Chaining.values()[(int) fields.get(0).integer("chaining", 0, 1)],
        fields.get(1).integer("start", 0, set.capacity()),
        fields.get(4).octets(),
        fields.get(5).octets());
  }
}
