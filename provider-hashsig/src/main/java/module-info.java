/** Hash-based signatures: XMSS, XMSS^MT, LMS, HSS, SLH-DSA and SPHINCS-256. */
module org.flexipq.hashsig {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.hashsig.xmss;

  provides org.flexipq.api.Registrar with
      org.flexipq.hashsig.xmss.XmssRegistrar,
      org.flexipq.hashsig.lms.LmsRegistrar,
      org.flexipq.hashsig.slhdsa.SlhDsaRegistrar,
      org.flexipq.hashsig.sphincs.SphincsRegistrar;
}
