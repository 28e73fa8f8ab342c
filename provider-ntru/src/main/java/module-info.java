/** Lattice schemes: NTRUSVES and NewHope. */
module org.flexipq.lattice {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.lattice.ntru;

  provides org.flexipq.api.Registrar with
      org.flexipq.lattice.ntru.NtruRegistrar,
      org.flexipq.lattice.newhope.NewHopeRegistrar;
}
