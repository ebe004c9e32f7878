//! The panel: the rows, the line, and the usage of the command in it.

use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_input::keyboard::KeyboardInput;
use bevy_input_focus::{AcquireFocus, FocusedInput};
use bevy_text::{
    EditableText, LineBreak, TextColor, TextCursorStyle, TextFont, TextLayout, TextSpan,
};
use bevy_ui::prelude::*;
use bevy_ui_widgets::TextInput;

use super::Console;
use super::keys::follow_secret;
use super::line::{ConsoleLine, InputLine, MAX_CHARACTERS};
use super::output::RowKind;
use crate::Realm;

/// More rows than the panel has room for on any screen.
const ROWS: usize = 100;
/// How high a paste of several lines makes the field.
const FIELD_ROWS: usize = 8;

const BACKGROUND: Color = Color::srgba(0.04, 0.05, 0.07, 0.94);
const ACCENT: Color = Color::srgb(0.5, 0.8, 1.0);
const GREY: Color = Color::srgb(0.6, 0.6, 0.6);

/// A console's nodes. They are only hidden while it is closed, so the line has its font for the first key.
#[derive(Component, Clone)]
pub struct Panel {
    pub console: Entity,
    pub prompt: Entity,
    pub line: Entity,
    rows: Entity,
    usage: Entity,
    /// The text before the cursor, for which the usage was drawn.
    typed: String,
}

/// The line of a console. Its panel is made if it has none.
pub fn line_of(world: &mut World, console: Entity) -> InputLine {
    let found = world.run_system_cached_with(find_line, console).ok().flatten();
    InputLine(found.unwrap_or_else(|| spawn(world, console)))
}

fn find_line(In(console): In<Entity>, panels: Query<&Panel>) -> Option<Entity> {
    panels.iter().find(|panel| panel.console == console).map(|panel| panel.line)
}

fn spawn(world: &mut World, console: Entity) -> Entity {
    let field = EditableText { max_characters: Some(MAX_CHARACTERS), ..EditableText::default() };
    let selection_color = Color::srgb(0.15, 0.3, 0.5);
    let cursor = TextCursorStyle { color: ACCENT, selection_color, ..TextCursorStyle::default() };
    let node = Node { flex_grow: 1.0, flex_basis: px(0), ..Node::default() };
    let line = world
        .spawn((ConsoleLine, TextInput, field, cursor, node, TextLayout::no_wrap()))
        // The game's own observers, such as those on the window, get no key that the field passes over.
        .observe(|mut key: On<FocusedInput<KeyboardInput>>| key.propagate(false))
        // A click that reached the window would clear the focus, and with it the selection.
        .observe(|mut click: On<AcquireFocus>| click.propagate(false))
        .id();
    let prompt = world.spawn(Text::default()).id();
    let input = world.spawn(unshrinkable()).add_children(&[prompt, line]).id();
    let usage = world.spawn((Text::default(), unshrinkable())).id();
    // From the bottom up, so that the oldest rows are those that are cut off.
    let upwards = Node { flex_direction: FlexDirection::ColumnReverse, ..unshrinkable() };
    let rows = world.spawn(upwards.clone()).id();

    let node = Node {
        display: Display::None,
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(60),
        padding: UiRect::all(px(8)),
        border: UiRect::bottom(px(2)),
        overflow: Overflow::clip(),
        ..upwards
    };
    let panel = Panel { console, prompt, line, rows, usage, typed: String::new() };
    let colors = (BackgroundColor(BACKGROUND), BorderColor::all(ACCENT));
    world.spawn((panel, node, colors, GlobalZIndex(i32::MAX))).add_children(&[usage, input, rows]);
    line
}

fn unshrinkable() -> Node {
    Node { flex_shrink: 0.0, ..Node::default() }
}

/// It is an exclusive system, because finding the usage may read anything in the world.
pub fn draw(world: &mut World, panels: &mut QueryState<(Entity, &Panel)>) {
    let all = panels.iter(world).map(|(entity, panel)| (entity, panel.clone()));
    for (entity, panel) in Vec::from_iter(all) {
        // The game may have despawned or disabled the console, or a part of the panel.
        if panel.draw(world, entity).is_none() {
            world.despawn(entity);
        }
    }
}

impl Panel {
    fn draw(&self, world: &mut World, root: Entity) -> Option<()> {
        follow_secret(world, self.console, InputLine(self.line));
        let console = world.get_entity(self.console).ok()?.get_ref::<Console>();
        let console = console.filter(|_| Realm::of(world).is_enabled(self.console))?;
        let is_new = world.entity(root).get_ref::<Self>()?.is_added();
        let (is_changed, is_open) = (console.is_changed() || is_new, console.is_open);
        let font = console.font.clone();
        if is_changed {
            let stars = console.secret.as_ref().map(|secret| secret.stars());
            show(world, root, is_open)?;
            show(world, self.line, stars.is_none())?;
            world.get_mut::<TextFont>(self.line)?.set_if_neq(font.clone());
            let prompt = stars.map_or("> ".into(), |stars| format!("> {stars}|"));
            world.get_entity_mut(self.prompt).ok()?.insert((Text(prompt), font.clone()));
            self.draw_rows(world, &font)?;
        }
        let [before, after] = InputLine(self.line).around_cursor(world);
        if is_open && (is_changed || before != self.typed) {
            let height =
                (before.matches('\n').count() + after.matches('\n').count() + 1).min(FIELD_ROWS);
            world.get_mut::<EditableText>(self.line)?.visible_lines = Some(height as f32);
            self.draw_usage(world, &font, before.rsplit('\n').next()?)?;
            world.get_mut::<Self>(root)?.typed = before;
        }
        Some(())
    }

    fn draw_rows(&self, world: &mut World, font: &TextFont) -> Option<()> {
        let console = world.get::<Console>(self.console)?;
        let shown = console.transcript.visible_rows().take(if console.is_open { ROWS } else { 0 });
        let rows = Vec::from_iter(shown.map(|row| {
            let (prompt, color) = match row.kind {
                RowKind::Typed => ("> ", ACCENT),
                RowKind::Reply => ("", Color::srgb(0.9, 0.9, 0.9)),
                RowKind::Failure => ("", Color::srgb(1.0, 0.6, 0.5)),
                RowKind::Note => ("", GREY),
            };
            // Empty text would have no height.
            let text =
                Text(format!("{prompt}{}", if row.text.is_empty() { " " } else { &row.text }));
            let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
            (text, unshrinkable(), layout, font.clone(), TextColor(color))
        }));
        let mut parent = world.get_entity_mut(self.rows).ok()?;
        parent.despawn_children().insert(Children::spawn(rows));
        Some(())
    }

    /// The part of the usage that the cursor is in stands out.
    fn draw_usage(&self, world: &mut World, font: &TextFont, typed: &str) -> Option<()> {
        let realm = Realm::of(world);
        let hint = realm.ask_shell(self.console, |shell| shell.hint(realm, typed)).flatten();
        let (usage, current) = hint.map(|hint| (hint.usage, hint.current)).unwrap_or_default();
        let current = current.unwrap_or(0..0);
        let parts = [
            (&usage[..current.start], GREY),
            (&usage[current.clone()], ACCENT),
            (&usage[current.end..], GREY),
        ];
        let spans =
            parts.map(|(text, color)| (TextSpan::new(text), font.clone(), TextColor(color)));
        let mut row = world.get_entity_mut(self.usage).ok()?;
        // The spaces line it up with the line, and give it a height when it is empty.
        row.despawn_children().insert((
            Text::new("  "),
            font.clone(),
            Children::spawn(Vec::from(spans)),
        ));
        Some(())
    }
}

fn show(world: &mut World, entity: Entity, is_shown: bool) -> Option<()> {
    let display = if is_shown { Display::Flex } else { Display::None };
    world.get_mut::<Node>(entity)?.map_unchanged(|node| &mut node.display).set_if_neq(display);
    Some(())
}
