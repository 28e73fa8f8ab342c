package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;

/**
 * The form of an LMS signature, for a signer's or verifier's {@code setParameter}. A verifier
 * accepts the chosen form and no other, so both sides must make the same choice. An algorithm whose
 * signatures have one form only refuses this spec.
 */
public enum SignatureFormSpec implements AlgorithmParameterSpec {
  /** The form of HSS, which X.509 and CMS use. It is the default. */
  STANDARD,

  /**
   * The signature of one LMS tree, without HSS's four bytes before it, as some boot ROMs need. The
   * key must have one level.
   */
  BARE
}
