package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;

/**
 * Reads the PKCS#8 keys of Botan 2 and 3, which have the OID of the draft before RFC 9802. Each
 * holds an OCTET STRING of these fields:
 *
 * <pre>id (4) || root || PUB_SEED || next index (4) || SK_PRF || SK_SEED || derivation (1)</pre>
 *
 * <p>Botan 2 has only the classic derivation, and leaves the last byte out.
 */
final class BotanPrivateKey {
  // The values of the last byte.
  private static final int CLASSIC = 1;
  private static final int SP_800_208 = 2;

  private BotanPrivateKey() {}

  static XmssPrivateKey decode(KeyInfo info) throws InvalidKeySpecException {
    info.requireNoParameters();
    byte[] raw = Der.parse(info.key()).octets();
    try {
      return decode(ParameterEncoding.fromId(Variant.XMSS, raw), raw);
    } finally {
      Secret.wipe(raw);
    }
  }

  private static XmssPrivateKey decode(XmssParameters set, byte[] raw)
      throws InvalidKeySpecException {
    int n = set.n();
    int indexStart = set.publicKeySize();
    int secretsStart = indexStart + Integer.BYTES;
    int end = secretsStart + 2 * n;
    if (raw.length != end && raw.length != end + 1) {
      throw new InvalidKeySpecException(
          "Botan's key of "
              + set
              + " has "
              + end
              + " or "
              + (end + 1)
              + " bytes, not "
              + raw.length);
    }
    XmssDerivation derivation = derivation(raw.length == end ? CLASSIC : raw[end] & 0xff);
    long index = KeyedHashes.fromByte(raw, indexStart, Integer.BYTES);
    IndexRange range = ImportedKeys.range(set, index, set.capacity() - 1);
    byte[] root = Bytes.slice(raw, Integer.BYTES, n);
    byte[] publicSeed = Bytes.slice(raw, Integer.BYTES + n, n);
    byte[] secretPrf = Bytes.slice(raw, secretsStart, n);
    byte[] secretSeed = Bytes.slice(raw, secretsStart + n, n);
    XmssSeeds seeds = new XmssSeeds(set, derivation, secretSeed, secretPrf, publicSeed);
    Secret.wipe(secretSeed, secretPrf);
    return ImportedKeys.key(seeds, root, range)
        .orElseThrow(() -> ImportedKeys.wrongRoot("it is damaged"));
  }

  private static XmssDerivation derivation(int number) throws InvalidKeySpecException {
    return switch (number) {
      case CLASSIC -> XmssDerivation.CLASSIC;
      case SP_800_208 -> XmssDerivation.SP_800_208;
      default -> throw new InvalidKeySpecException("its derivation, " + number + ", is not known");
    };
  }
}
