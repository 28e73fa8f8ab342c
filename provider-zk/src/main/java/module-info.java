/** Stern, Véron and CVE; ZKB++ and Picnic. */
module org.flexipq.zk {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.zk;

  provides org.flexipq.api.Registrar with
      org.flexipq.zk.ZkbRegistrar,
      org.flexipq.zk.code.CodeRegistrar;
}
