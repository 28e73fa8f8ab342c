/** Names the module of age alone: X-Wing is found as a service. */
module com.example {
  requires org.flexipq.age;
}
