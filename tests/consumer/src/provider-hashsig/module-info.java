/** Takes one provider, without the JCA. */
module com.example {
  requires org.flexipq.hashsig;
}
