/** All that is in the Registry, through the JCA. */
module org.flexipq.jca {
  requires static org.jspecify;
  requires transitive org.flexipq.api;

  exports org.flexipq.jca;

  provides java.security.Provider with
      org.flexipq.jca.FlexiPQProvider;
}
