//! Bevy's log, shown in the console.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_log::{BoxedLayer, tracing_subscriber};
use bevy_platform::cell::SyncCell;

use super::Console;
use super::output::{LIMIT, RowKind};

/// Shows the log in every [`Console`]. Give it to `LogPlugin` as its `custom_layer`.
pub fn console_log_layer(app: &mut App) -> Option<BoxedLayer> {
    let (sender, receiver) = sync_channel(LIMIT);
    app.insert_resource(Logs(SyncCell::new(receiver)));
    let layer = tracing_subscriber::fmt::layer().with_ansi(false).without_time();
    Some(Box::new(layer.with_writer(move || Writer(sender.clone()))))
}

#[derive(Resource)]
pub struct Logs(SyncCell<Receiver<String>>);

/// The layer writes each event whole.
struct Writer(SyncSender<String>);

impl io::Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Logging must never wait for a frame, so a flood loses its later events.
        let _ = self.0.try_send(String::from_utf8_lossy(bytes).into_owned());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn read(logs: Option<ResMut<Logs>>, mut consoles: Query<&mut Console>) {
    let Some(mut logs) = logs.filter(|_| !consoles.is_empty()) else { return };
    for event in logs.0.get().try_iter().take(LIMIT) {
        consoles.iter_mut().for_each(|mut it| it.transcript.push(RowKind::Note, event.trim()));
    }
}
