/** Signs with an XMSS or XMSS^MT key that stays on a Java Card. */
module org.flexipq.card {
  requires static org.jspecify;
  requires transitive java.smartcardio;
  requires transitive org.flexipq.api;
  requires org.flexipq.hashsig;

  exports org.flexipq.card;
}
