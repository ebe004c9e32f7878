//! Counts the connections, in all and from each address.

use std::cell::RefCell;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::rc::Rc;

use crate::{Limits, Refusal};

const MOST_FROM_ELSEWHERE: usize = 50;

#[derive(Default)]
pub struct Seats {
    taken: Rc<RefCell<Taken>>,
}

#[derive(Default)]
struct Taken {
    all: usize,
    by_network: HashMap<IpAddr, usize>,
}

/// One connection's place, given back on drop.
pub struct Seat {
    network: IpAddr,
    taken: Rc<RefCell<Taken>>,
}

impl Seats {
    pub fn take(&self, from: IpAddr, limits: Limits) -> Result<Seat, Refusal> {
        let (from, mut taken) = (from.to_canonical(), self.taken.borrow_mut());
        let network = network_of(from);
        let half = (limits.connections / 2).max(1);
        let usual = if from.is_loopback() { half } else { half.min(MOST_FROM_ELSEWHERE) };
        if taken.all >= limits.connections {
            return Err(Refusal::Full);
        }
        if *taken.by_network.get(&network).unwrap_or(&0) >= limits.per_address.unwrap_or(usual) {
            return Err(Refusal::TooManyFromAddress);
        }
        taken.all += 1;
        *taken.by_network.entry(network).or_default() += 1;
        Ok(Seat { network, taken: self.taken.clone() })
    }
}

/// What counts as one caller's address. One subscriber has all the addresses of an IPv6 /64.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => address,
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let Taken { all, by_network } = &mut *self.taken.borrow_mut();
        *all -= 1;
        if let Some(others @ 1..) = by_network.remove(&self.network).map(|count| count - 1) {
            by_network.insert(self.network, others);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_network_gets_a_share_and_has_it_again_when_it_leaves() {
        let (seats, limits) = (Seats::default(), Limits::default());
        let fill = |address: &dyn Fn(u16) -> String| -> Vec<_> {
            (1..2000)
                .map_while(|at| seats.take(address(at).parse().unwrap(), limits).ok())
                .collect()
        };
        let (four, six) = (fill(&|_| "192.0.2.1".into()), fill(&|at| format!("2001:db8::{at:x}")));
        assert_eq!([four.len(), six.len(), fill(&|_| "127.0.0.1".into()).len()], [50, 50, 1000]);
        assert_eq!(fill(&|_| "::ffff:192.0.2.1".into()).len(), 0);
        drop((four, six));
        assert!(seats.taken.borrow().by_network.is_empty());
    }
}
