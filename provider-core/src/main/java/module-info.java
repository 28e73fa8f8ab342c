/** Hashes, MACs, key derivation and AES, and the kernels that providers share. */
module org.flexipq.core {
  requires static jdk.management;
  requires static org.jspecify;
  requires transitive org.flexipq.api;

  exports org.flexipq.core.curve to
      org.flexipq.age,
      org.flexipq.crystals;
  exports org.flexipq.core.fips to
      org.flexipq.crystals,
      org.flexipq.hashsig;
  exports org.flexipq.core.hash to
      org.flexipq.age,
      org.flexipq.cmss,
      org.flexipq.crystals,
      org.flexipq.hashsig,
      org.flexipq.lattice,
      org.flexipq.zk,
      org.flexipq.mceliece;
  exports org.flexipq.core.keys to
      org.flexipq.cmss,
      org.flexipq.crystals,
      org.flexipq.hashsig,
      org.flexipq.lattice,
      org.flexipq.zk,
      org.flexipq.mceliece;
  exports org.flexipq.core.math to
      org.flexipq.age,
      org.flexipq.crystals,
      org.flexipq.lattice,
      org.flexipq.zk,
      org.flexipq.mceliece;
  exports org.flexipq.core.merkle to
      org.flexipq.cmss,
      org.flexipq.hashsig;

  provides org.flexipq.api.Registrar with
      org.flexipq.core.CoreRegistrar;
}
