/** Names the bridge alone: the providers are found as services. */
module com.example {
  requires org.flexipq.jca;

  uses java.security.Provider;
}
