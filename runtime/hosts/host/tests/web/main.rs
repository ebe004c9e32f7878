//! Talks to the web server as its page does, without a browser. `.ci/browser` tests the page itself.

mod bounds;
mod client;
mod playing;
mod requests;
mod secrets;
mod tower;
