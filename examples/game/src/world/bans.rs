//! Who is kept out.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use mudverb::text::fold;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bans {
    pub bans: Vec<Ban>,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Ban {
    pub name: Option<String>,
    pub address: Option<IpAddr>,
    pub reason: Option<String>,
}

impl Ban {
    pub fn has_address(&self, address: IpAddr) -> bool {
        self.address.map(network) == Some(network(address))
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.name.as_deref().map(fold) == Some(fold(name))
    }

    /// What someone who is kept out reads.
    pub fn notice(&self) -> String {
        match &self.reason {
            Some(reason) => format!("You are banned: {reason}"),
            None => "You are banned.".into(),
        }
    }
}

impl Bans {
    /// The error is the notice of the first ban that applies.
    pub fn check(&self, applies: impl Fn(&Ban) -> bool) -> Result<(), String> {
        self.bans.iter().find(|ban| applies(ban)).map_or(Ok(()), |ban| Err(ban.notice()))
    }
}

impl fmt::Display for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [self.name.clone(), self.address.map(|address| address.to_string())];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(" at "))?;
        self.reason.iter().try_for_each(|reason| write!(f, " ({reason})"))
    }
}

/// One subscriber has all the addresses of an IPv6 /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
