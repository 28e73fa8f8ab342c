/** Hash-based signatures: XMSS, XMSS^MT, LMS, HSS and SPHINCS-256. */
module org.flexipq.hashsig {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.hashsig.xmss;

  provides org.flexipq.api.Registrar with
      org.flexipq.hashsig.xmss.XmssRegistrar,
      org.flexipq.hashsig.lms.LmsRegistrar,
      org.flexipq.hashsig.sphincs.SphincsRegistrar;
}
