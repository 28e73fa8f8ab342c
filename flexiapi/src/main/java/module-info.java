/** The engines, the Registry, keys, parameter sets and the state of one-time keys. */
module org.flexipq.api {
  requires static org.jspecify;
  requires java.sql;
  requires org.bouncycastle.provider;

  exports org.flexipq.api;
  exports org.flexipq.api.spec;
  exports org.flexipq.api.state;
  exports org.flexipq.api.internal to
      org.flexipq.age,
      org.flexipq.core,
      org.flexipq.cmss,
      org.flexipq.crystals,
      org.flexipq.hashsig,
      org.flexipq.lattice,
      org.flexipq.zk,
      org.flexipq.mceliece,
      org.flexipq.jca;

  uses org.flexipq.api.Registrar;
}
