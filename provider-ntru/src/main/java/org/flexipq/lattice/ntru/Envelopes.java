package org.flexipq.lattice.ntru;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;

/** X.509 and PKCS#8 around each family's raw keys. */
final class Envelopes {
  /** A key out of its envelope. The bytes are the caller's to wipe. */
  @SuppressWarnings("ArrayRecordComponent") // Two results, never compared or kept.
  record Opened(NtruParameters set, byte[] raw) {}

  private Envelopes() {}

  static byte[] encodePublic(NtruParameters set, byte[] raw) {
    Der content =
        set.family == Family.EESS
            ? Der.octetsOf(raw)
            : Der.sequenceOf(name(set), Der.octetsOf(raw));
    return KeyInfo.encodePublic(set.family.oid(), parameters(set), content.encode());
  }

  static byte[] encodePrivate(NtruParameters set, byte[] raw) {
    if (set.family == Family.EESS) {
      return KeyInfo.encodePrivate(set.family.oid(), parameters(set), raw);
    }
    if (set.family == Family.BC) {
      return KeyInfo.encodePrivate(
          set.family.oid(), Der.NULL, Der.sequenceOf(name(set), Der.octetsOf(raw)));
    }
    byte[] f = Arrays.copyOf(raw, RawKeys.binarySizeOfF(set));
    byte[] g = Arrays.copyOfRange(raw, f.length, raw.length);
    byte[] encoding =
        KeyInfo.encodePrivate(
            set.family.oid(),
            Der.NULL,
            Der.sequenceOf(name(set), Der.octetsOf(f), Der.octetsOf(g)));
    Secret.wipe(f, g);
    return encoding;
  }

  static Opened open(KeyInfo info) throws InvalidKeySpecException {
    Family family =
        Stream.of(Family.values())
            .filter(each -> each.oid().equals(info.oid()))
            .findFirst()
            .orElseThrow(
                () ->
                    new InvalidKeySpecException(
                        "its algorithm, " + info.oid() + ", is not NTRUSVES"));
    if (family == Family.EESS) {
      String oid = info.parameters().oid();
      NtruParameters set = find(oid, each -> each.oid.filter(oid::equals).isPresent());
      return new Opened(
          set, info.isPrivate() ? info.key().clone() : Der.parse(info.key()).octets());
    }
    info.requireNoParameters();
    int count = family == Family.BINARY && info.isPrivate() ? 3 : 2;
    List<Der> fields = Der.parse(info.key()).sequence(count, count);
    String name = fields.get(0).ascii();
    NtruParameters set =
        find(name, each -> each.family == family && SetTable.bare(each.name()).equals(name));
    if (count == 2) {
      return new Opened(set, fields.get(1).octets());
    }
    byte[] f = fields.get(1).octets("F", RawKeys.binarySizeOfF(set));
    byte[] raw = Bytes.concat(f, fields.get(2).octets());
    Secret.wipe(f, fields.get(2).octets());
    return new Opened(set, raw);
  }

  private static NtruParameters find(String name, Predicate<NtruParameters> wanted)
      throws InvalidKeySpecException {
    String shown = name.substring(0, Math.min(name.length(), 60)).replaceAll("[^ -~]", "?");
    return NtruParameters.ALL.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(
            () -> new InvalidKeySpecException("its parameter set, " + shown + ", is not known"));
  }

  private static Der name(NtruParameters set) {
    return Der.asciiOf(SetTable.bare(set.name()));
  }

  private static Der parameters(NtruParameters set) {
    return set.oid.map(Der::oidOf).orElse(Der.NULL);
  }
}
