package org.flexipq.zk;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;

/** Reads Picnic's keys, and says why it cannot read those of Picnic3. */
final class PicnicKeyFactory extends NamedKeyFactory<FunctionSet> {
  private static final List<Integer> PICNIC3_IDS = List.of(7, 8, 9);

  PicnicKeyFactory(Scheme scheme) {
    super(scheme, FunctionSet.class);
  }

  public static KeyFactory create(Scheme scheme) {
    return new PicnicKeyFactory(scheme);
  }

  @Override
  protected FunctionSet setOf(KeyInfo info) throws InvalidKeySpecException {
    for (int id : PICNIC3_IDS) {
      if (info.oid().equals(ZkbRegistrar.PICNIC_KEY_OID + id)) {
        throw new InvalidKeySpecException(ZkbRegistrar.NO_PICNIC3);
      }
    }
    return super.setOf(info);
  }
}
