//! An open console has `InputFocus`, and gives it back when it closes.

use bevy_ecs::prelude::*;
use bevy_input_focus::{FocusCause, InputFocus};
use bevy_text::EditableText;

use super::Console;
use super::line::ConsoleLine;
use super::view::Panel;

/// The entity that had the focus before a console took it. The resource exists only until it is given back.
#[derive(Resource)]
pub struct EarlierFocus(Option<Entity>);

/// It runs after Bevy has delivered the keys, so a field still gets those from before the toggle.
pub fn take(
    mut commands: Commands,
    mut focus: If<ResMut<InputFocus>>,
    borrowed: Option<Res<EarlierFocus>>,
    consoles: Query<&Console>,
    panels: Query<&Panel>,
    fields: Query<(), (With<EditableText>, Without<ConsoleLine>)>,
) {
    let wanted = panels.iter().find_map(|panel| {
        let console = consoles.get(panel.console).ok().filter(|console| console.is_open)?;
        // The prompt is no text field, so a secret never passes through an input method.
        Some(if console.secret.is_some() { panel.prompt } else { panel.line })
    });
    let Some(wanted) = wanted.filter(|&wanted| focus.get() != Some(wanted)) else { return };
    // A field that is clicked while the console is open gets the focus when it closes.
    if borrowed.is_none() || focus.get().is_some_and(|entity| fields.contains(entity)) {
        commands.insert_resource(EarlierFocus(focus.get()));
    }
    focus.set(wanted, FocusCause::Navigated);
}

/// Call it before Bevy delivers the keys, so that a field gets those from after the toggle.
pub fn give_back(world: &mut World) -> Option<()> {
    world.get_resource::<EarlierFocus>()?;
    if world.query::<&Console>().iter(world).any(|console| console.is_open) {
        return None;
    }
    let earlier =
        world.remove_resource::<EarlierFocus>()?.0.filter(|&it| world.get_entity(it).is_ok());
    // The command that closed the console may have focused a field.
    if is_in_field(world) {
        return None;
    }
    let mut focus = world.get_resource_mut::<InputFocus>()?;
    match earlier {
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
    Some(())
}

/// Whether a text field of the game's has the focus.
pub fn is_in_field(world: &World) -> bool {
    let focused = world.get_resource::<InputFocus>().and_then(InputFocus::get);
    let focused = focused.and_then(|entity| world.get_entity(entity).ok());
    focused.is_some_and(|it| it.contains::<EditableText>() && !it.contains::<ConsoleLine>())
}
