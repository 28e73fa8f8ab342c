/** CMSS. It exports nothing: its sets and engines come from the Registry. */
module org.flexipq.cmss {
  requires static org.jspecify;
  requires org.flexipq.api;
  requires org.flexipq.core;

  provides org.flexipq.api.Registrar with
      org.flexipq.cmss.CmssRegistrar;
}
