//! The panel. It exists only while its console is open, and is built anew after each change.

use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_text::{LineBreak, TextColor, TextLayout, TextSpan};
use bevy_ui::prelude::*;

use super::Console;
use super::output::Kind;

/// More rows than the panel has room for on any screen.
const ROWS: usize = 100;

const BACKGROUND: Color = Color::srgba(0.04, 0.05, 0.07, 0.94);
const ACCENT: Color = Color::srgb(0.5, 0.8, 1.0);

#[derive(Component)]
pub struct Panel {
    console: Entity,
}

pub fn draw(
    mut commands: Commands,
    consoles: Query<(Entity, Ref<Console>)>,
    panels: Query<(Entity, &Panel)>,
) {
    for (entity, panel) in &panels {
        if consoles.get(panel.console).map_or(true, |(_, console)| console.is_changed()) {
            commands.entity(entity).despawn();
        }
    }
    for (entity, console) in &consoles {
        let is_drawn = !console.is_changed() && panels.iter().any(|(_, it)| it.console == entity);
        if console.is_open && !is_drawn {
            commands.spawn(panel(entity)).with_children(|panel| fill(panel, &console));
        }
    }
}

fn panel(console: Entity) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(60),
        padding: UiRect::all(px(8)),
        border: UiRect::bottom(px(2)),
        // From the bottom up, so that the oldest rows are those that are cut off.
        flex_direction: FlexDirection::ColumnReverse,
        overflow: Overflow::clip(),
        ..Node::default()
    };
    let colors = (BackgroundColor(BACKGROUND), BorderColor::all(ACCENT));
    (Panel { console }, node, colors, GlobalZIndex(i32::MAX))
}

fn fill(panel: &mut ChildSpawnerCommands<'_>, console: &Console) {
    let style = |color| (console.font.clone(), TextColor(color));
    let row = |text: String, color| {
        let node = Node { flex_shrink: 0.0, ..Node::default() };
        (Text(text), node, TextLayout::linebreak(LineBreak::WordOrCharacter), style(color))
    };
    let [before, after] = console.editor.shown();
    panel
        .spawn(row(format!("> {before}"), Color::WHITE))
        .with_child((TextSpan::new("|"), style(ACCENT)))
        .with_child((TextSpan(after), style(Color::WHITE)));

    for shown in console.transcript.shown().take(ROWS) {
        let (prompt, color) = match shown.kind {
            Kind::Typed => ("> ", ACCENT),
            Kind::Reply => ("", Color::srgb(0.9, 0.9, 0.9)),
            Kind::Failure => ("", Color::srgb(1.0, 0.6, 0.5)),
            Kind::Note => ("", Color::srgb(0.6, 0.6, 0.6)),
        };
        // Empty text would have no height.
        let text = if shown.text.is_empty() { " " } else { &shown.text };
        panel.spawn(row(format!("{prompt}{text}"), color));
    }
}
