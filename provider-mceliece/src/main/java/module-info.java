/** McEliece, original and with the Kobara-Imai conversion. */
module org.flexipq.mceliece {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.mceliece;

  provides org.flexipq.api.Registrar with
      org.flexipq.mceliece.McElieceRegistrar;
}
