/** NIST's lattice standards, ML-KEM and ML-DSA, and the hybrid X-Wing. */
module org.flexipq.crystals {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.crystals.mldsa;

  provides org.flexipq.api.Registrar with
      org.flexipq.crystals.mldsa.MlDsaRegistrar,
      org.flexipq.crystals.mlkem.MlKemRegistrar,
      org.flexipq.crystals.xwing.XWingRegistrar;
}
