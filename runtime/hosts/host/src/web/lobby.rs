//! Bounds the connections that have no session: before their handshake ends, and while they hang up.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use futures_channel::oneshot;
use futures_lite::future::or;
use tokio::time::timeout;

use crate::Limits;
use crate::seats::network_of;

const LONGEST_STAY: Duration = Duration::from_secs(10);

/// A browser opens several connections to load the page, however small the game.
const LEAST_ROOM: usize = 64;

pub struct Lobby {
    room: usize,
    longest_stay: Duration,
    /// Each connection's network, oldest first. Dropping its sender puts it out.
    waiting: RefCell<VecDeque<(IpAddr, oneshot::Sender<()>)>>,
}

impl Lobby {
    pub fn new(limits: &Limits) -> Self {
        Self {
            room: (limits.connections / 2).max(LEAST_ROOM),
            longest_stay: limits.login.min(LONGEST_STAY),
            waiting: RefCell::default(),
        }
    }

    pub fn room(&self) -> usize {
        self.room
    }

    /// Runs `work`, unless it takes too long or has to make room.
    pub async fn wait<T>(&self, from: IpAddr, work: impl Future<Output = T>) -> Option<T> {
        let place = self.enter(from);
        let put_out = async { place.await.ok().and(None) };
        or(put_out, async { timeout(self.longest_stay, work).await.ok() }).await
    }

    /// A full lobby turns nobody away, or silent connections could keep every player out. The network
    /// that has the most connections loses its oldest.
    fn enter(&self, from: IpAddr) -> oneshot::Receiver<()> {
        let mut waiting = self.waiting.borrow_mut();
        let (sender, place) = oneshot::channel();
        waiting.push_back((network_of(from), sender));
        if waiting.len() > self.room {
            waiting.retain(|(_, sender)| !sender.is_canceled());
        }
        if waiting.len() > self.room {
            let mut counts = HashMap::<IpAddr, usize>::new();
            waiting.iter().for_each(|(network, _)| *counts.entry(*network).or_default() += 1);
            let most = counts.values().max();
            let oldest = waiting.iter().position(|(network, _)| counts.get(network) == most);
            waiting.remove(oldest.unwrap_or_default());
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_that_fills_the_lobby_puts_out_only_its_own() {
        let lobby = Lobby::new(&Limits::default());
        let enter = |address: String| lobby.enter(address.parse().unwrap());
        let mut slow = enter("192.0.2.1".into());
        let mut crowd: Vec<_> = (1..=1500).map(|at| enter(format!("2001:db8::{at:x}"))).collect();
        let stays: Vec<_> = crowd.iter_mut().map(|place| place.try_recv().is_ok()).collect();
        assert!(slow.try_recv().is_ok());
        assert_eq!(stays, [vec![false; 501], vec![true; 999]].concat());
    }

    #[test]
    fn those_who_have_left_take_no_room() {
        let lobby = Lobby::new(&Limits::default());
        let address = IpAddr::from([192, 0, 2, 1]);
        let mut slow = lobby.enter(address);
        (0..3000).for_each(|_| drop(lobby.enter(address)));
        assert!(slow.try_recv().is_ok());
    }
}
