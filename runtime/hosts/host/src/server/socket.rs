//! Sockets' settings, whatever is spoken over them.

use std::io;
use std::net::{TcpListener, ToSocketAddrs};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;

/// What the system may hold for one client. Left alone, it lets a stalled reader take megabytes.
const SEND_BUFFER: usize = 64 * 1024;

/// After this much silence, the system asks whether the client is still there.
const KEEPALIVE: Duration = Duration::from_secs(120);

/// `select`, which the console's editor calls on new files for each line, takes only descriptors below
/// this. So callers get those above it.
const LOW_FILES: u16 = 1024;

/// Raises the limit on open files to fit `wanted`, as far as it can. Gives the limit.
pub fn allow_files(wanted: usize) -> io::Result<usize> {
    let files = rlimit::increase_nofile_limit((wanted as u64).saturating_add(LOW_FILES.into()))?;
    Ok(files.try_into().unwrap_or(usize::MAX))
}

pub fn listen(address: impl ToSocketAddrs) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address)
        .map_err(|error| io::Error::new(error.kind(), format!("cannot listen: {error}")))?;
    listener.set_nonblocking(true)?;
    // A crowd that comes back after a restart would overflow the usual queue of 128.
    SockRef::from(&listener).listen(1024)?;
    Ok(listener)
}

pub fn prepare(socket: TcpStream) -> io::Result<TcpStream> {
    let settings = SockRef::from(&socket);
    settings.set_tcp_nodelay(true)?;
    settings.set_send_buffer_size(SEND_BUFFER)?;
    settings.set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE))?;
    // It fails where the limit on files leaves no room up there.
    #[cfg(unix)]
    if let Ok(high) = rustix::io::fcntl_dupfd_cloexec(&socket, LOW_FILES.into()) {
        return TcpStream::from_std(high.into());
    }
    Ok(socket)
}
